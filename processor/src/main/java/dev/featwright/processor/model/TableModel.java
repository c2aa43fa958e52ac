package dev.featwright.processor.model;

import java.util.List;

/** A table to write SQL for. Its columns start with its unique key, which may be empty. */
public record TableModel(List<Field> columns, List<Field> key, List<List<Field>> indexes) {

    public List<Field> values() {
        return columns.subList(key.size(), columns.size());
    }
}
