/** The annotations that declare a feature set. Start at {@link dev.featwright.FeatureSet}. */
package dev.featwright;
