package dev.featwright.samples.benchmarks.compile;

import java.util.ServiceLoader;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Featwright's processor, with a stopwatch. */
final class TimedProcessor extends AbstractProcessor {

    private final Processor timed = ServiceLoader.load(Processor.class).stream()
            .filter(provider -> provider.type().getName().startsWith("dev.featwright."))
            .findFirst()
            .orElseThrow()
            .get();
    private long nanos;

    long nanos() {
        return nanos;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return timed.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        long start = System.nanoTime();
        timed.init(environment);
        nanos += System.nanoTime() - start;
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // It answers as the real one does.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        long start = System.nanoTime();
        boolean claimed = timed.process(annotations, round);
        nanos += System.nanoTime() - start;
        return claimed;
    }
}
