package dev.featwright.samples.benchmarks.shape;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Reads the Online Retail data set from a CSV file, gzipped or not, whose header has the source's column names. */
final class RetailFile {

    private RetailFile() {}

    static List<InvoiceLine> read(Path file, int mostLines) throws IOException {
        try (InputStream stored = Files.newInputStream(file);
                CsvReader<NamedCsvRecord> csv = CsvReader.builder()
                        .ofNamedCsvRecord(file.toString().endsWith(".gz") ? new GZIPInputStream(stored) : stored)) {
            List<InvoiceLine> lines =
                    csv.stream().limit(mostLines).map(RetailFile::line).toList();
            if (lines.size() < 2) {
                throw new IOException("It needs at least two lines below its header.");
            }
            return lines;
        }
    }

    private static InvoiceLine line(NamedCsvRecord line) {
        String description = line.getField("description");
        String customer = line.getField("customer_id");
        return new InvoiceLine(
                Long.parseLong(line.getField("line_id")),
                line.getField("invoice_no"),
                line.getField("stock_code"),
                description.isEmpty() ? null : description,
                Integer.parseInt(line.getField("quantity")),
                LocalDateTime.parse(line.getField("invoiced_at").replace(' ', 'T')),
                new BigDecimal(line.getField("unit_price")),
                customer.isEmpty() ? null : Long.valueOf(customer),
                line.getField("country"));
    }
}
