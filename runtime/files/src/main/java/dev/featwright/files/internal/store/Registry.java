package dev.featwright.files.internal.store;

import dev.featwright.files.store.Store;
import dev.featwright.files.store.Stores;
import dev.featwright.runtime.TransferException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The stores that are registered, and those on the class path. */
public final class Registry {

    /** No record, since closing one must not remove an equal one. */
    private static final class Registered implements Stores.Registration {

        private final String root;
        private final Store store;

        Registered(String root, Store store) {
            this.root = root;
            this.store = store;
        }

        @Override
        public void close() {
            REGISTERED.remove(this);
        }
    }

    private static final Map<String, String> MODULES = Map.of(
            "s3", "s3", "s3a", "s3", "wasb", "azure", "wasbs", "azure", "abfs", "azure", "abfss", "azure", "gs", "gcs");

    private static final Deque<Registered> REGISTERED = new ConcurrentLinkedDeque<>();

    private static final List<Store> INSTALLED = ServiceLoader.load(Store.class, Store.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private Registry() {}

    public static Stores.Registration add(String root, Store store) {
        Registered registered = new Registered(Uris.root(root), store);
        REGISTERED.addFirst(registered);
        return registered;
    }

    static Store serving(String location) {
        String root = Uris.root(location);
        String scheme = root.substring(0, root.indexOf(':'));
        return registered(root)
                .or(() -> registered(scheme + "://"))
                .or(() -> INSTALLED.stream()
                        .filter(store -> store.schemes().contains(scheme))
                        .findFirst())
                .orElseThrow(() -> missing(scheme));
    }

    private static Optional<Store> registered(String root) {
        return REGISTERED.stream()
                .filter(it -> it.root.equals(root))
                .map(it -> it.store)
                .findFirst();
    }

    private static TransferException missing(String scheme) {
        return new TransferException("Nothing on the class path reads or writes " + scheme + ": locations. "
                + (MODULES.containsKey(scheme)
                        ? "Add the artifact dev.featwright:featwright-" + MODULES.get(scheme) + "."
                        : "Check the scheme, or register a store for it with Stores.register."));
    }
}
