package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Every write to Redis. Each script touches one key, so it runs on a cluster as on one server. */
public final class Scripts {

    /**
     * Takes the next turn of a table's head, and gives the format, the owner, the turn and the last change of columns: the
     * id of the former ones and the turn that replaced them, or nothing. It changes nothing if the format or the owner is
     * another. The server's clock keeps turns growing through a flush.
     *
     * <p>Arguments: the format, the owner, a turn to exceed, the id of the columns, and optionally their field and text.
     */
    public static final byte[] CLAIM = bytes("""
            local head = redis.call('HMGET', KEYS[1], 'format', 'owner', 'turn', 'columns', 'former')
            local format, owner, former = head[1] or ARGV[1], head[2] or ARGV[2], head[5] or ''
            if format ~= ARGV[1] or owner ~= ARGV[2] then return {format, owner, '0', ''} end
            local now = redis.call('TIME')
            local turn = string.format('%.0f', math.max(now[1] * 1e6 + now[2], (head[3] or 0) + 1, ARGV[3] + 1))
            if head[4] and head[4] ~= ARGV[4] then former = head[4] .. ' ' .. turn end
            redis.call('HSET', KEYS[1], 'format', format, 'owner', owner, 'turn', turn, 'former', former, 'columns', unpack(ARGV, 4))
            return {format, owner, turn, former}
            """);

    /** The first two arguments of a script on a bucket are its new {@link Mark}. */
    private static final String GUARD = """
            local key, turn = KEYS[1], ARGV[1] + 0
            local before = redis.call('HGET', key, '%mark') or '0 0 0'
            local last, step, cursor = string.match(before, '(%d+) (%d+) (%d+)')
            if last + 0 > turn then return {err = 'STALE A later delivery has overtaken this one.'} end
            if ARGV[2] - (last == ARGV[1] and step or 0) > 1 then
              return {err = 'LOST It was flushed, evicted keys or failed over during the delivery.'}
            end
            """;

    private static final String MARK = """
            redis.call('HSET', key, '%mark', ARGV[1] .. ' ' .. ARGV[2] .. ' ' .. cursor)
            """;

    /** Goes on through the bucket, and removes the rows for which {@code gone(value)} holds. */
    private static final String SWEEP = """
            local function sweep(count, gone)
              local found = redis.call('HSCAN', key, cursor, 'COUNT', count)
              for i = 1, #found[2], 2 do
                local field = found[2][i]
                if field ~= '%mark' and field ~= '%filled' and gone(found[2][i + 1]) then redis.call('HDEL', key, field) end
              end
              cursor = found[1]
            end
            """;

    /**
     * Redis searches a hash of up to 512 short values from its start, so a new bucket gets a long one for a moment. Lua can
     * unpack only some thousands of values at a time.
     */
    private static final String CHANGE = """
            if last == '0' then redis.call('HSET', key, '%mark', before .. string.rep(' ', 64)) end
            local removals = 4 + ARGV[4]
            for i = removals + 1, #ARGV, 2000 do redis.call('HSET', key, unpack(ARGV, i, math.min(i + 1999, #ARGV))) end
            for i = 5, removals do redis.call('HDEL', key, ARGV[i]) end
            """;

    /**
     * Changes a bucket, and gives the mark that it had.
     *
     * <p>Further arguments: the time, how many fields to remove, those fields, and fields with their values.
     */
    public static final byte[] WRITE = bytes(GUARD + CHANGE + MARK + "return before");

    /** The same, and it looks at more rows than it was given, to remove those that have expired. */
    public static final byte[] WRITE_AND_EXPIRE = bytes(GUARD + CHANGE + SWEEP + """
            sweep(10 + 2 * #ARGV, function(row)
              return string.byte(row, 23) == 27 and struct.unpack('>I8', row, 24) <= ARGV[3] + 0
            end)
            """ + MARK + "return before");

    /**
     * After a whole delivery, removes some of the rows that it did not write. It gives a cursor to go on from, or 0 once
     * the bucket is filled.
     *
     * <p>Further arguments: how many rows were written, the cursor, and the format.
     */
    public static final byte[] SEAL = bytes(GUARD + SWEEP + """
            local own = redis.call('HEXISTS', key, '%mark') + redis.call('HEXISTS', key, '%filled')
            local written = struct.pack('>I8', turn)
            cursor = '0'
            if redis.call('HLEN', key) > own + ARGV[3] then
              cursor = ARGV[4]
              sweep(200, function(row) return string.sub(row, 15, 22) ~= written end)
            end
            if cursor == '0' then redis.call('HSET', key, '%filled', ARGV[5]) end
            """ + MARK + "return cursor");

    private Scripts() {}

    private static byte[] bytes(String script) {
        return script.getBytes(UTF_8);
    }
}
