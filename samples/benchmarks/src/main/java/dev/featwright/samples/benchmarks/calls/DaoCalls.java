package dev.featwright.samples.benchmarks.calls;

import dev.featwright.samples.benchmarks.shape.OrderFeatureDao;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import java.util.List;
import java.util.Optional;

/** The generated DAO. */
record DaoCalls(String table, OrderFeatureDao dao) implements Calls {

    @Override
    public String name() {
        return "Featwright";
    }

    @Override
    public Optional<OrderFeatures> find(long key) {
        return dao.find(key);
    }

    @Override
    public List<OrderFeatures> findAll(List<Long> keys) {
        return dao.findAll(keys);
    }

    @Override
    public void upsert(List<OrderFeatures> rows) {
        dao.upsert(rows);
    }
}
