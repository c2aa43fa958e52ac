package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.Instant;

@FeatureSet(key = "customer_id", updatedAt = "edited_at", source = """
        SELECT c.customer_id, c.edited_at, c.email
        FROM customers AS c
        WHERE c.email LIKE '%@%'""")
record Customer(long customerId, Instant editedAt, String email) {

    @Feature String domain() { return email.substring(email.indexOf('@') + 1); }
}
