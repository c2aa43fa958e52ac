package dev.featwright.conformance.support;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

final class DatabaseExtension implements TestTemplateInvocationContextProvider {

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return true;
    }

    @Override
    public boolean mayReturnZeroTestTemplateInvocationContexts(ExtensionContext context) {
        return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        return Stream.of(context.getRequiredTestMethod()
                        .getAnnotation(OnEveryDatabase.class)
                        .only())
                .filter(Servers.selected()::contains)
                .map(Invocation::new);
    }

    private static final class Invocation
            implements TestTemplateInvocationContext, BeforeEachCallback, ParameterResolver, AfterEachCallback {

        private final Engine engine;
        private Db db;

        Invocation(Engine engine) {
            this.engine = engine;
        }

        @Override
        public String getDisplayName(int index) {
            return engine.name();
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public void beforeEach(ExtensionContext context) {
            db = new Db(Servers.find(engine)
                    .orElseGet(() -> abort(Servers.howToGet(engine)))
                    .createDatabase());
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Db.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return db;
        }

        @Override
        public void afterEach(ExtensionContext context) {
            if (db != null) {
                db.close();
            }
        }
    }
}
