package arcade.runtime.wire;

/** Bytes that are not what they claim to be. */
public final class MalformedData extends RuntimeException {
    public MalformedData(String message) {
        super(message);
    }

    public MalformedData(String message, Throwable cause) {
        super(message, cause);
    }
}
