package dev.featwright.redis.internal.link;

import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;

/** A command on one key, which does no harm if it is sent twice. */
public final class Command {

    final byte[] key;
    final CommandArguments arguments;
    long bytes;

    private Command(Protocol.Command name, byte[] key) {
        this.key = key;
        this.arguments = new CommandArguments(name);
    }

    public static Command of(Protocol.Command name, byte[] key) {
        return new Command(name, key).add(key);
    }

    /** The text is sent each time, since a server may lose its scripts at any moment. */
    public static Command script(byte[] text, byte[] key) {
        return new Command(Protocol.Command.EVAL, key).add(text).add(1).add(key);
    }

    public Command add(byte[] argument) {
        arguments.add(argument);
        bytes += argument.length;
        return this;
    }

    public Command add(String argument) {
        arguments.add(argument);
        return this;
    }

    public Command add(long argument) {
        return add(Long.toString(argument));
    }
}
