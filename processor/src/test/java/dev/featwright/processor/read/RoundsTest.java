package dev.featwright.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.processor.FeatwrightProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.junit.jupiter.api.Test;

/** The processor among other processors, and in compilers that are not plain javac. */
class RoundsTest {

    private static final String TIMED = """
            @FeatureSet(key = "id")
            record Order(long id) { @Feature long age() { return System.nanoTime(); } }
            """;

    @Test
    void aBadRecordGeneratesNothingAndStopsNoOther() {
        List<String> created = new ArrayList<>();
        Processor watched = with(
                "getFiler",
                real -> proxy(
                        Filer.class, real, "createSourceFile", arguments -> created.add(arguments[0].toString())));

        Build build = Build.of("""
                @FeatureSet(key = "no") record Bad(long id) {}
                @FeatureSet(key = "id") record Good(long id) {}
                """, List.of(watched), List.of());

        assertThat(build.errors()).singleElement().asString().contains("[UnknownKey]");
        assertThat(created).hasSize(5).allMatch(name -> name.startsWith("GoodFeature"));
    }

    @Test
    void waitsForATypeAndAConstantFromAnotherProcessor() {
        Build build = Build.of("""
                @FeatureSet(key = "id")
                record Order(long id, @Feature Late late) { @Feature long age() { return System.nanoTime(); } }
                @FeatureSet(key = Late.KEY) record Line(long id) {}
                """, List.of(new LateWriter(), new FeatwrightProcessor()), List.of());

        assertThat(build.messages()).singleElement().asString().startsWith("warning: [ReadsClock]");
        assertThat(build.compilation().generatedSourceFiles()).hasSize(11);
    }

    @Test
    void seesMethodBodiesInAnEnvironmentThatIsWrappedAsGradleDoes() {
        Processor wrapped = proxy(
                Processor.class,
                new FeatwrightProcessor(),
                "init",
                arguments -> arguments[0] = new Delegating((ProcessingEnvironment) arguments[0]));

        assertThat(Build.of(TIMED, List.of(wrapped), List.of()).messages())
                .singleElement()
                .asString()
                .startsWith("warning: [ReadsClock]");
    }

    @Test
    void skipsMethodBodiesBehindAProxy() {
        Build build = Build.of(TIMED, List.of(with("getFiler", real -> real)), List.of());

        assertThat(build.messages()).isEmpty();
        assertThat(build.compilation().generatedSourceFiles()).hasSize(5);
    }

    @Test
    void reportsItsOwnFailureAtTheRecord() {
        Processor broken = with("getFiler", real -> {
            throw new IllegalStateException("no files");
        });

        assertThat(Build.of(TIMED, List.of(broken), List.of()).annotated())
                .endsWith("} }\n^ error: [Internal] Featwright failed on Order. This is a bug in Featwright: please"
                        + " report it, with the record. java.lang.IllegalStateException: no files\n");
    }

    /** The processor in a wrapped environment, as build tools give it, with one service replaced. */
    private static Processor with(String service, UnaryOperator<Object> replace) {
        Processor real = new FeatwrightProcessor();
        return proxy(Processor.class, real, "init", arguments -> {
            Object environment = arguments[0];
            arguments[0] = Proxy.newProxyInstance(
                    RoundsTest.class.getClassLoader(),
                    new Class<?>[] {ProcessingEnvironment.class},
                    (self, method, given) -> {
                        Object result = method.invoke(environment, given);
                        return method.getName().equals(service) ? replace.apply(result) : result;
                    });
        });
    }

    private static <T> T proxy(Class<T> type, Object real, String watched, Consumer<Object[]> before) {
        return type.cast(Proxy.newProxyInstance(
                RoundsTest.class.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
                    if (method.getName().equals(watched)) {
                        before.accept(arguments);
                    }
                    return method.invoke(real, arguments);
                }));
    }

    private record Delegating(ProcessingEnvironment delegate) implements ProcessingEnvironment {
        @Override
        public Map<String, String> getOptions() {
            return delegate.getOptions();
        }

        @Override
        public Messager getMessager() {
            return delegate.getMessager();
        }

        @Override
        public Filer getFiler() {
            return delegate.getFiler();
        }

        @Override
        public Elements getElementUtils() {
            return delegate.getElementUtils();
        }

        @Override
        public Types getTypeUtils() {
            return delegate.getTypeUtils();
        }

        @Override
        public SourceVersion getSourceVersion() {
            return delegate.getSourceVersion();
        }

        @Override
        public Locale getLocale() {
            return delegate.getLocale();
        }
    }

    private static final class LateWriter extends AbstractProcessor {
        private boolean written;

        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return Set.of("*");
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!written) {
                written = true;
                try (Writer out =
                        processingEnv.getFiler().createSourceFile("Late").openWriter()) {
                    out.write("record Late(long value) { static final String KEY = \"id\"; }");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}
