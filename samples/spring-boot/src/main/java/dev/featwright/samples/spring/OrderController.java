package dev.featwright.samples.spring;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderController {

    private final OrderService orders;
    private final OrderFeatureDao features;

    OrderController(OrderService orders, OrderFeatureDao features) {
        this.orders = orders;
        this.features = features;
    }

    @PostMapping("/orders")
    @ResponseStatus(HttpStatus.CREATED)
    OrderFeatures place(@RequestBody Order order) {
        return orders.place(order);
    }

    @GetMapping("/orders/{id}/features")
    ResponseEntity<OrderFeatures> features(@PathVariable long id) {
        return ResponseEntity.of(features.find(id));
    }

    /** Only an order whose features cannot be computed is the client's fault. */
    @ExceptionHandler
    ProblemDetail refuse(FeatwrightException e) {
        if (e.stage() != Stage.COMPUTE) {
            throw e;
        }
        return ProblemDetail.forStatusAndDetail(HttpStatus.UNPROCESSABLE_CONTENT, e.getMessage());
    }

    @ExceptionHandler(DuplicateKeyException.class)
    ProblemDetail refuseRepeat() {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "An order with this id has been placed.");
    }
}
