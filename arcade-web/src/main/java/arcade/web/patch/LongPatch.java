package arcade.web.patch;

/** Methods of {@link Long} that TeaVM lacks. */
public final class LongPatch {
    private LongPatch() {}

    public static int hashCode(long value) {
        return (int) (value ^ (value >>> 32));
    }
}
