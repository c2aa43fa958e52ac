package dev.featwright.runtime.spi;

/** What generated code and the runtime agree on. It has a number, so that a release need not change generated code. */
public final class Contract {

    /**
     * Raise it, with the processor's, when code that one of them wrote or ran before would no longer work with the
     * other. Every processor reads this constant by name, and all generated code starts with {@code
     * FeatureSetDefinition.builder(...).contract(n)}, so those three stay as they are.
     */
    public static final int NUMBER = 1;

    private Contract() {}

    static void require(int generatedFor, Class<?> rowType) {
        if (generatedFor != NUMBER) {
            throw new IllegalStateException("The code generated for " + rowType.getName() + " is written for contract "
                    + generatedFor + ", and the contract of featwright-runtime is " + NUMBER
                    + ". Give featwright-processor and featwright-runtime the same version, and compile it again.");
        }
    }
}
