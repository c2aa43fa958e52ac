package dev.featwright.conformance.stored.format1;

import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.files.Csv;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** The files, the stream and the targets that the fixture's bookkeeping speaks of. */
final class Outside {

    private Outside() {}

    /** It tells {@code onOpen} the name of each file that is read. */
    static Source visits(Path folder, Consumer<String> onOpen) throws IOException {
        Files.writeString(folder.resolve("monday.csv"), "page,seconds\nhome,5\ncart,40\n");
        Files.writeString(folder.resolve("tuesday.csv"), "page,seconds\nhome,7\n");
        Source files = Csv.folder(folder);
        return Source.of(
                "visits",
                () -> files.parts().stream()
                        .map(file -> new AnywherePart(file, onOpen))
                        .toList());
    }

    static EventLog clicks() {
        return new EventLog()
                .addTo("left", "{'page': 'home'}", "{'page': ", "{'page': 'home'}")
                .addTo("right", "{'page': 'cart'}");
    }

    /** A target that has had one delivery, in an earlier life. */
    static Target servedOnce(Mirror mirror) {
        return new Target() {
            @Override
            public String name() {
                return mirror.name();
            }

            @Override
            public boolean takesChanges() {
                return true;
            }

            @Override
            public boolean holds(String receipt) {
                return receipt.equals("receipt 0");
            }

            @Override
            public Sink open(Delivery delivery) {
                return mirror.open(delivery);
            }
        };
    }

    /** A file without its folder, which is another one in each test. */
    private record AnywherePart(Source.Part file, Consumer<String> onOpen) implements Source.Part {

        @Override
        public String name() {
            return Path.of(file.name()).getFileName().toString();
        }

        @Override
        public Optional<String> version() {
            return file.version();
        }

        @Override
        public boolean isAt(String version) {
            return file.isAt(version);
        }

        @Override
        public OptionalLong size() {
            return file.size();
        }

        @Override
        public Source.Rows open(Schema columns, int batchRows) {
            onOpen.accept(name());
            return file.open(columns, batchRows);
        }
    }
}
