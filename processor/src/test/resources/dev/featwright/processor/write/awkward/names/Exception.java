package names;

/** Hides a class of java.lang from every other class here. */
@SuppressWarnings({"JavaLangClash", "AvoidCommonTypeNames"})
public enum Exception { NONE }
