package dev.featwright.processor.read;

import dev.featwright.processor.model.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;

/**
 * Resolves an attribute that lists columns, such as a key or an index.
 *
 * @param names every column that may be listed
 * @param fields those of them that were read without a mistake
 */
record ColumnList(TypeElement record, Collection<String> names, List<Field> fields, Findings findings) {

    /**
     * Gives the listed columns that are sound, and reports the others.
     *
     * @param subject how messages name the list
     * @param unsuited the problem with a column's type, if it has one
     */
    List<Field> resolve(
            String subject,
            String[] listed,
            Position position,
            Problem unknown,
            Function<Field, Optional<Problem>> unsuited) {
        List<Field> resolved = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < listed.length; i++) {
            String name = listed[i];
            Position at = position.item(i);
            if (!names.contains(name)) {
                findings.add(unknown, at, record.getSimpleName(), name, Names.suggest(name, names), Names.list(names));
            } else if (!seen.add(name)) {
                findings.add(Problem.REPEATED_COLUMN, at, subject, record.getSimpleName(), name);
            } else {
                fields.stream()
                        .filter(field -> field.column().equals(name))
                        .findFirst()
                        .ifPresent(field -> {
                            unsuited.apply(field)
                                    .ifPresent(problem -> findings.add(
                                            problem,
                                            at,
                                            name,
                                            TypeReader.display(field.shape().type())));
                            resolved.add(field.bounded());
                        });
            }
        }
        return resolved;
    }
}
