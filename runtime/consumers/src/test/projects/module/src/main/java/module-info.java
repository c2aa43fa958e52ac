@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module shop {
    requires transitive dev.featwright;
    requires dev.featwright.runtime;
    requires java.sql;
    requires org.jdbi.v3.core;
    requires static org.jspecify;

    // Only for a @FactSet.
    requires dev.featwright.runtime.facts;
    requires dev.featwright.expressions;

    exports shop;
}
