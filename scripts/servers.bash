# shellcheck shell=bash
# Which servers and other programs the tests want, and which of them this machine has.
# Looks in the same places as runtime/test-servers.

mysql_home=$HOME/.cache/featwright/mysql
mongodb_home=$HOME/.cache/featwright/mongodb
azurite_home=$HOME/.cache/featwright/azurite
kinesalite_home=$HOME/.cache/featwright/kinesalite

has_program() {
  PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin command -v "$1" >/dev/null
}

# list_holds "a, B" b
list_holds() {
  [[ ,$(tr -d ' ' <<<"$1" | tr '[:upper:]' '[:lower:]'), == *,$2,* ]]
}

is_required() {
  list_holds "${FEATWRIGHT_TEST_REQUIRE:-}" "$1"
}

# For Linux, conda-forge builds MySQL and MongoDB for x86_64 only.
needs_emulation() {
  [[ $(uname -s) == Linux && $(uname -m) != x86_64 ]]
}

# Under emulation MySQL's tests take as long as all the others, so there they run only on request.
leaves_mysql_out() {
  [[ -z ${FEATWRIGHT_TEST_ENGINES:-}${FEATWRIGHT_TEST_MYSQL_URL:-}${FEATWRIGHT_TEST_MYSQLD:-} ]] &&
    needs_emulation && ! is_required mysql && ! has_real_mysqld
}

is_selected() {
  local engine=${1/pgbouncer/postgresql}
  [[ $1 == mysql ]] && leaves_mysql_out && return 1
  [[ -z ${FEATWRIGHT_TEST_ENGINES:-} ]] || list_holds "$FEATWRIGHT_TEST_ENGINES" "$engine"
}

# MariaDB installs a mysqld too.
has_real_mysqld() {
  local version
  version=$(PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin mysqld --version 2>/dev/null) && [[ $version != *MariaDB* ]]
}

is_available() {
  case $1 in
    postgresql)
      [[ -n ${FEATWRIGHT_TEST_POSTGRESQL_URL:-} ]] || has_program initdb ||
        compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null
      ;;
    mariadb) [[ -n ${FEATWRIGHT_TEST_MARIADB_URL:-} ]] || { has_program mariadbd && has_program mariadb-install-db; } ;;
    mysql) [[ -n ${FEATWRIGHT_TEST_MYSQL_URL:-}${FEATWRIGHT_TEST_MYSQLD:-} || -x $mysql_home/mysqld ]] || has_real_mysqld ;;
    mongodb) [[ -x $mongodb_home/mongod ]] || has_program mongod ;;
    pgbouncer) has_program pgbouncer ;;
    azurite) [[ -x $azurite_home/node_modules/.bin/azurite-blob ]] && has_program node ;;
    kinesalite) [[ -x $kinesalite_home/node_modules/.bin/kinesalite ]] && has_program node ;;
    redis) has_program redis-server ;;
    chromium) has_program chromium && has_program chromedriver ;;
  esac
}

missing_servers() {
  local server
  for server in postgresql mariadb pgbouncer mysql mongodb redis azurite kinesalite chromium; do
    if { is_selected $server || is_required $server; } && ! is_available $server; then
      echo $server
    fi
  done
}

how_to_get() {
  case $1 in
    postgresql) echo "install the package postgresql (apt or Homebrew), or set FEATWRIGHT_TEST_POSTGRESQL_URL" ;;
    mariadb) echo "install mariadb-server (apt) or mariadb (Homebrew), or set FEATWRIGHT_TEST_MARIADB_URL" ;;
    mysql) echo "put micromamba on PATH and run scripts/install-servers, or set FEATWRIGHT_TEST_MYSQLD or FEATWRIGHT_TEST_MYSQL_URL" ;;
    mongodb) echo "put micromamba on PATH and run scripts/install-servers, or put mongod on PATH" ;;
    pgbouncer) echo "install the package pgbouncer (apt or Homebrew)" ;;
    redis) echo "install redis-server (apt) or redis (Homebrew)" ;;
    azurite | kinesalite) echo "put Node.js and npm on PATH and run scripts/install-servers" ;;
    chromium) echo "install the packages chromium and chromium-driver (apt), or put chromium and chromedriver on PATH" ;;
  esac
}
