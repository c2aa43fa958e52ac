package dev.featwright.samples.spring;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Pipeline;
import javax.sql.DataSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Takes orders, and serves their features. */
@SpringBootApplication
@EnableConfigurationProperties(ExchangeRates.class)
@EnableScheduling
public class OrdersApplication {

    public static void main(String[] args) {
        SpringApplication.run(OrdersApplication.class, args);
    }

    @Bean
    @DependsOnDatabaseInitialization
    Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline(DataSource dataSource, ExchangeRates rates) {
        var pipeline = OrderFeatureSet.on(dataSource, rates).ddl(Ddl.NONE);
        pipeline.validate(); // if a migration is missing, the start fails with its DDL
        return pipeline;
    }

    @Bean
    OrderFeatureDao features(Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline) {
        return pipeline.dao();
    }
}
