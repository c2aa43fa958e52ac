package dev.featwright.expressions.catalog;

import static dev.featwright.expressions.support.Specs.catalog;
import static dev.featwright.expressions.support.Specs.measure;
import static dev.featwright.expressions.support.Specs.pivot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.spec.Ratios;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.support.Specs;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CatalogTest {

    private static final Catalog EXAMPLE = catalog(Specs.example());

    @Test
    void theExampleHasATableForEachOperatorAndWindow() {
        // 80 cells, 165 ratios and 20 metrics, each alone and under 46 operators. 5 modes, alone and under 3.
        assertThat(EXAMPLE.features()).hasSize(265 * 47 + 5 * 4);
        assertThat(EXAMPLE.tables()).hasSize(48);
        assertThat(EXAMPLE.features())
                .extracting(Feature::column)
                .doesNotHaveDuplicates()
                .allMatch(column -> column.matches("[a-z0-9_]{1,63}"));
    }

    /** Stored tables depend on these spellings. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            SUM__AMOUNT__CHANNEL_DIGITAL__SECTOR_RETAIL, sale_features, sum__amount__channel_digital__sector_retail, NUMBER
            SUM__AMOUNT__SECTOR_RETAIL__PROM_U__BACKWARD__6, sale_features__prom_u_b6, sum__amount__sector_retail__prom_u__backward__6, NUMBER
            CHANNEL__AMOUNT__SUM__MODE__PREV_MES__BACKWARD, sale_features__prev_mes_b, channel__amount__sum__mode__prev_mes__backward, CATEGORY
            CHANNEL__AMOUNT__SUM__MODE__REC__BACKWARD, sale_features__rec_b, channel__amount__sum__mode__rec__backward, NUMBER
            SUM__ITEMS__CHANNEL_PHONE__SECTOR_FOOD__over__SUM__ITEMS__XM__BACKWARD__3, sale_features__xm_b3, sum_items_phone_food_over_all_xm_b3_c50e2784, NUMBER
            AVG__AMOUNT__CHANNEL_DIGITAL__SECTOR_RETAIL__over__AVG__AMOUNT__CHANNEL_DIGITAL__MEDIA_ABS__BACKWARD__12, sale_features__media_abs_b12, avg_amount_digital_retail_over_digital_media_abs_b12_beee8ff2, NUMBER
            """)
    void theDictionarySaysWhereAFeatureIs(String feature, String table, String column, FeatureType type) {
        assertThat(EXAMPLE.dictionary("sale_features").stream()
                        .filter(row -> row.feature().equals(feature)))
                .containsExactly(new DictionaryRow(feature, table, column, type));
    }

    @Test
    void addingFeaturesMovesNoOther() {
        Catalog wider = catalog(Specs.example()
                .windows(2, 3, 6, 9, 12)
                .add(measure("fee", MeasureKind.TICKET))
                .directions(Direction.values())
                .dense(true));

        assertThat(Set.copyOf(wider.dictionary("t")).containsAll(EXAMPLE.dictionary("t")))
                .isTrue();
    }

    @Test
    void aSetIsOneTableUntilThatIsFull() {
        assertThat(catalog(Specs.sums().add(pivot("a", 274)).ratios(Ratios.NONE).operators(Operator.PREVIOUS))
                        .tables())
                .extracting(table -> table.features().size())
                .containsExactly(550);
        assertThat(catalog(Specs.sums().add(pivot("a", 275)).ratios(Ratios.NONE).operators(Operator.PREVIOUS))
                        .tables())
                .extracting(table -> table.name("t"))
                .containsExactly("t", "t__prev_mes_b");
    }

    @Test
    void tooManySeriesForOneTableAreDividedAndKeepTheirPlaceWhileTheLayoutStays() {
        Catalog divided = catalog(Specs.sums().add(pivot("a", 800)).operators(Operator.PREVIOUS));
        Catalog fewer = catalog(Specs.sums().add(pivot("a", 700)).operators(Operator.PREVIOUS));

        assertThat(divided.tables()).extracting(FeatureTable::part).containsOnly(0, 1, 2, 3);
        assertThat(divided.tables())
                .hasSize(8)
                .allMatch(table -> table.features().size() <= 550);
        assertThat(divided.dictionary("t")).containsAll(fewer.dictionary("t"));
    }

    @Test
    void longTableNamesStayApartWithin63Bytes() {
        List<String> names = Stream.of("é".repeat(31) + "a", "é".repeat(31) + "b")
                .flatMap(base -> EXAMPLE.tables().stream().map(table -> table.name(base)))
                .toList();

        assertThat(names).doesNotHaveDuplicates().allMatch(name -> name.getBytes(StandardCharsets.UTF_8).length <= 63);
    }

    @Test
    void categoriesAreSpelledInUpperSnakeCaseAndColumnsInAscii() {
        Catalog countries = catalog(Specs.sums()
                .add(pivot("country", "United Kingdom", " côte d'Ivoire!"))
                .marginals(false)
                .ratios(Ratios.NONE)
                .operators());

        assertThat(countries.features())
                .extracting(Feature::name)
                .containsExactly("SUM__AMOUNT__COUNTRY_UNITED_KINGDOM", "SUM__AMOUNT__COUNTRY_CÔTE_D_IVOIRE");
        assertThat(countries.features().get(1).column()).matches("sum_amount_cote_d_ivoire_[0-9a-f]{8}");
    }

    @Test
    void patternsKeepWhatIsIncludedAndNotExcluded() {
        Catalog narrow = catalog(Specs.example()
                .include("SUM__ITEMS__XM__*", "SUM__ITEMS", "M??__AMOUNT")
                .exclude("*__1?", "*9"));

        assertThat(narrow.features())
                .extracting(Feature::name)
                .containsExactly(
                        "MAX__AMOUNT",
                        "MIN__AMOUNT",
                        "SUM__ITEMS",
                        "SUM__ITEMS__XM__BACKWARD__3",
                        "SUM__ITEMS__XM__BACKWARD__6");
        assertThat(narrow.tables()).hasSize(1);
        assertThat(narrow.indexOf("SUM__AMOUNT")).isEqualTo(-1);
    }

    @Test
    void onlyForwardFeaturesAreLabels() {
        Catalog both = catalog(Specs.sums()
                .operators(Operator.PREVIOUS)
                .directions(Direction.values())
                .dense(true));

        assertThat(both.features())
                .filteredOn(Feature::isLabel)
                .extracting(Feature::name)
                .containsExactly("SUM__AMOUNT__PREV_MES__FORWARD");
    }

    @ParameterizedTest
    @EnumSource
    void theArithmeticEqualsTheExpansion(Ratios ratios) {
        SpecBuilder spec =
                Specs.bare().addDistribution(Field.of("d")).windows(2).ratios(ratios);
        Stream.of(MeasureKind.QUANTITY, MeasureKind.FLAG, MeasureKind.DATE)
                .forEach(kind -> spec.add(measure(kind.name(), kind)));
        for (int pivots = 0; pivots < 4; pivots++) {
            for (boolean marginals : List.of(true, false)) {
                assertThat(new Census(spec.marginals(marginals).build()).total())
                        .isEqualTo(catalog(spec).features().size());
            }
            spec.add(pivot("p" + pivots, pivots + 1));
        }
    }
}
