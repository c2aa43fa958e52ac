package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.regions.Region;

/** A stream by its name, or by its ARN, which one in another account needs. The SDK takes null for what is not given. */
record StreamAddress(
        String name, @Nullable String arn, @Nullable Region region) {

    private static final Pattern FORM =
            Pattern.compile("(?:arn:aws[a-z-]*:kinesis:([a-z0-9-]+):\\d{12}:stream/)?([A-Za-z0-9_.-]{1,128})");

    static StreamAddress of(String nameOrArn) {
        Matcher parts = FORM.matcher(nameOrArn);
        if (!parts.matches()) {
            throw new TransferException("A Kinesis stream has a name of up to 128 letters, digits, dots, hyphens and "
                    + "underscores, or an ARN such as arn:aws:kinesis:eu-west-1:123456789012:stream/orders.");
        }
        return parts.group(1) == null
                ? new StreamAddress(nameOrArn, null, null)
                : new StreamAddress(parts.group(2), nameOrArn, Region.of(parts.group(1)));
    }

    @Nullable
    String nameUnlessArn() {
        return arn == null ? name : null;
    }

    @Override
    public String toString() {
        return "the Kinesis stream " + name;
    }
}
