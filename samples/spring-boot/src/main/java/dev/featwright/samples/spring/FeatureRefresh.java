package dev.featwright.samples.spring;

import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.SupersededException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Takes the orders that others inserted, and redoes the rows of earlier releases. Instances take turns. */
@Component
class FeatureRefresh {

    private static final Logger LOG = LoggerFactory.getLogger(FeatureRefresh.class);

    private final Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline;

    FeatureRefresh(
            Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline, @Value("${orders.on-change}") OnChange onChange) {
        // Placing an order waits for the table's lock, which a long backfill gives up at each commit.
        this.pipeline = pipeline.onChange(onChange).commitEvery(10_000);
    }

    @Scheduled(cron = "${orders.refresh}")
    void refresh() {
        try {
            LOG.info("{}", pipeline.run());
        } catch (SupersededException e) {
            LOG.warn("{}", e.getMessage()); // another release keeps the table now
        }
    }
}
