package shop;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        try (Handle handle = Jdbi.open("jdbc:sqlite::memory:")) {
            OrderFeatureSet.on(handle).run();
            System.out.println(OrderFeatureDao.on(handle).find(new Sales.OrderId(7)).orElseThrow());
            SpendFeatureSet.on(handle).run();
            SpendFeatures latest = SpendFeatureDao.on(handle).find(3L).orElseThrow();
            System.out.println("Spent in a quarter: " + latest.get("SUM__AMOUNT__SUM_U__BACKWARD__3"));
        }
    }
}
