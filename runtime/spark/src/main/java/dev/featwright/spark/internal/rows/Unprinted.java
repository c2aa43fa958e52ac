package dev.featwright.spark.internal.rows;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * A row from which many columns are taken. Spark prints a plan at every stage, and would list the row's whole type for each
 * column, which takes a minute for some thousands.
 */
@SuppressWarnings("serial") // Spark's expressions are all serialisable, though their class does not say so.
public final class Unprinted extends Expression implements Serializable {

    private final Expression row;

    /** Spark copies an expression by its public constructor. */
    public Unprinted(Expression row) {
        this.row = row;
    }

    @Override
    public String toString() {
        return "row";
    }

    @Override
    public Object eval(InternalRow input) {
        return row.eval(input);
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
        return row.genCode(context);
    }

    @Override
    public DataType dataType() {
        return row.dataType();
    }

    @Override
    public boolean nullable() {
        return row.nullable();
    }

    @Override
    public Seq<Expression> children() {
        return CollectionConverters.asScala(List.of(row)).toList();
    }

    @Override
    public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
        return new Unprinted(children.apply(0));
    }

    @Override
    public int productArity() {
        return 1;
    }

    @Override
    public Object productElement(int at) {
        return row;
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof Unprinted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unprinted that && row.equals(that.row);
    }

    /** Of the same cost however wide the row is. */
    @Override
    public int hashCode() {
        return 1;
    }
}
