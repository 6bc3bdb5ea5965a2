package arcade.display.terminal.tty;

/** Time that only runs forwards. */
final class Clock {
    private Clock() {}

    static long millis() {
        return System.nanoTime() / 1_000_000;
    }
}
