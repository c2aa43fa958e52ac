package dev.featwright.samples.retail;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** The table that the shop's own system would fill, and that the features are computed from. */
record RawLines(Jdbi jdbi) {

    private static final int BATCH_SIZE = 5_000;

    /** Fails if the table exists, rather than mix these lines with others. */
    void create() throws SQLException {
        jdbi.useHandle(handle -> {
            String product = handle.getConnection().getMetaData().getDatabaseProductName();
            // Elsewhere TIMESTAMP would follow the session's time zone.
            String localTime = product.equals("PostgreSQL") ? "TIMESTAMP" : "DATETIME(6)";
            handle.execute("""
                    CREATE TABLE raw_invoice_lines (
                      line_id BIGINT PRIMARY KEY,
                      invoice_no TEXT NOT NULL,
                      stock_code TEXT NOT NULL,
                      description TEXT,
                      quantity INTEGER NOT NULL,
                      invoiced_at %s NOT NULL,
                      unit_price DECIMAL(12, 3) NOT NULL,
                      customer_id BIGINT,
                      country TEXT NOT NULL
                    )""".formatted(localTime));
        });
    }

    /** Adds the lines, all or none, and says how many there were. */
    long append(LineSource source) throws SQLException {
        return jdbi.inTransaction(handle -> {
            try (Stream<InvoiceLine> lines = source.open();
                    PreparedStatement insert = handle.getConnection()
                            .prepareStatement("INSERT INTO raw_invoice_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")) {
                long count = 0;
                for (Iterator<InvoiceLine> each = lines.iterator(); each.hasNext(); ) {
                    add(each.next(), insert);
                    if (++count % BATCH_SIZE == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
                return count;
            }
        });
    }

    private static void add(InvoiceLine line, PreparedStatement insert) throws SQLException {
        insert.setLong(1, line.lineId());
        insert.setString(2, line.invoiceNo());
        insert.setString(3, line.stockCode());
        insert.setString(4, line.description());
        insert.setInt(5, line.quantity());
        insert.setObject(6, line.invoicedAt());
        insert.setBigDecimal(7, line.unitPrice());
        insert.setObject(8, line.customerId(), Types.BIGINT);
        insert.setString(9, line.country());
        insert.addBatch();
    }
}
