package dev.featwright.spark.internal.rows;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.ObjectType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Some columns as one {@link InternalRow}. Spark's own struct would box and copy each value. */
@SuppressWarnings("serial") // Spark's expressions are all serialisable, though their class does not say so.
public final class CurrentRow extends Expression implements CodegenFallback, Serializable {

    private final Seq<Expression> columns;

    /** True unless the optimiser has moved a column, or put a constant in its place. */
    private final boolean isInPlace;

    /** Spark copies an expression by its public constructor. */
    public CurrentRow(Seq<Expression> columns) {
        this.columns = columns;
        List<Expression> all = CollectionConverters.asJava(columns.toVector());
        this.isInPlace = IntStream.range(0, all.size())
                .allMatch(at -> all.get(at) instanceof BoundReference bound && bound.ordinal() == at);
    }

    @Override
    public Object eval(InternalRow input) {
        return isInPlace
                ? input
                : new GenericInternalRow(CollectionConverters.asJava(columns).stream()
                        .map(column -> column.eval(input))
                        .toArray());
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
        return CodegenFallback.super.doGenCode(context, result);
    }

    @Override
    public DataType dataType() {
        return new ObjectType(InternalRow.class);
    }

    @Override
    public boolean nullable() {
        return false;
    }

    @Override
    public Seq<Expression> children() {
        return columns;
    }

    @Override
    public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
        return new CurrentRow(children);
    }

    @Override
    public int productArity() {
        return 1;
    }

    @Override
    public Object productElement(int at) {
        return columns;
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof CurrentRow;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CurrentRow that && columns.equals(that.columns);
    }

    @Override
    public int hashCode() {
        return columns.hashCode();
    }
}
