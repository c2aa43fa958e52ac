package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class OpenApiTest {

    private static final String TOKEN = "0123456789abcdef-test";

    @Test
    void aParserFindsNoFaultAndTheServerDoesWhatItSays() {
        try (Shop shop = new Shop()) {
            DataSource pool = shop.pool();
            Client client = shop.serve(Serving.of(
                                    shop.orders(),
                                    ServedSet.of(SampleFeatureSet.on(pool)),
                                    ServedSet.of(ProductFeatureSet.on(pool)),
                                    ServedSet.of(SaleFeatureSet.on(pool)),
                                    ServedSet.of(ClickFeatureSet.on(pool)))
                            .token(TOKEN))
                    .with("Authorization", "Bearer " + TOKEN);
            String text = client.get("/openapi.json").ok();

            SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(text);

            assertThat(parsed.getMessages()).isEmpty();
            assertThat(new OpenAPIV3Parser()
                            .readContents(text.replace("\"OrderKey\":", "\"Lost\":"))
                            .getMessages())
                    .isNotEmpty();
            OpenAPI api = parsed.getOpenAPI();
            assertThat(api.getPaths().keySet().stream().map(path -> path.replace("/v1/sets/", "")))
                    .containsExactlyInAnyOrder(
                            "Order/features",
                            "Order/compute",
                            "Order/events",
                            "Sample/features",
                            "Sample/compute",
                            "Product/features",
                            "Product/compute",
                            "Sale/features",
                            "Click/compute",
                            "/v1/lookup",
                            "/health",
                            "/health/live",
                            "/metrics",
                            "/openapi.json");
            api.getPaths().forEach((path, item) -> {
                Reply reply = item.getGet() != null ? client.get(path) : client.post(path, "{}");
                assertThat(reply.status()).as(path).isNotIn(404, 405, 500);
            });
            Schema<?> sample = api.getComponents().getSchemas().get("SampleFeatures");
            assertThat(sample.getRequired())
                    .containsExactlyInAnyOrderElementsOf(client.post("/v1/sets/Sample/compute", "{\"id\":1}")
                            .json()
                            .fieldNames());
            Schema<?> order = api.getComponents().getSchemas().get("OrderFeatures");
            assertThat(order.getProperties().get("total").getDescription()).isEqualTo("What the customer paid.");
            assertThat(api.getSecurity()).hasSize(1);
            assertThat(api.getPaths().get("/health").getGet().getSecurity()).isEmpty();
        }
    }
}
