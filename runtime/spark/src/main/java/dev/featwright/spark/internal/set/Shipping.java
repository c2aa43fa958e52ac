package dev.featwright.spark.internal.set;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Objects;

/** Spark would find a lambda unfit to send only when an action runs, and would then print what it has captured. */
public final class Shipping {

    private Shipping() {}

    public static void require(Serializable lambda, String subject, String remedy) {
        try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
            out.writeObject(Objects.requireNonNull(lambda));
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    subject + " cannot be sent to the executors: " + e + ". " + remedy
                            + ", and capture only serialisable values.",
                    e);
        }
    }
}
