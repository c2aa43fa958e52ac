# shellcheck shell=bash
# launch retail com.example.Main ARGUMENT...
# Builds samples/retail and runs it in the caller's directory. JAVA_OPTS goes to its JVM.
launch() {
  local sample=samples/$1 main=$2 root
  shift 2
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  # Standard output is kept for the sample, so that it can be saved.
  (cd "$root" && mvn -B -q -pl "$sample" -am package -DskipTests -Pclasspath >&2) || exit
  # SQLite's driver loads a native library, which JDK 24 and later warn about.
  # shellcheck disable=SC2086
  exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --enable-native-access=ALL-UNNAMED ${JAVA_OPTS:-} \
    -classpath "$root/$sample/target/classes:$(<"$root/$sample/target/classpath.txt")" "$main" "$@"
}
