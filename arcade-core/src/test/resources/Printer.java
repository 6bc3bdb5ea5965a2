/** A display that prints its texts whenever they change, and presses the keys that are named on standard input. */
public class Printer implements Plugin, DisplayModule {
    String last = "";
    String mood = "";

    public static class Spare extends Printer {}

    String name() { return getClass().getSimpleName().toLowerCase(Locale.ROOT); }
    public Header getHeader() { return name().equals("spare") ? Header.display(MAGIC, "spare", "Spare").withWindow() : Header.display(MAGIC, "printer", "Printer"); }
    public DisplayModule getModule() { return name().equals("spare") ? new Spare() : new Printer(); }

    /** A line in capitals is a key. Any other sets the mood. */
    public List<Event> pullEvents() {
        String line = readLine();
        if (line.equals("close")) return List.of(Event.close());
        if (!line.isEmpty() && line.equals(line.toUpperCase(Locale.ROOT))) {
            return List.of(Event.key(Key.valueOf(line), Action.PRESS), Event.key(Key.valueOf(line), Action.RELEASE));
        }
        mood = line.isEmpty() ? mood : line;
        return mood.equals("null") ? null : List.of();
    }

    public void present(Frame frame) {
        switch (mood) {
            case "throw" -> throw new IllegalStateException("ouch");
            case "checked" -> Printer.<RuntimeException>sneak(new java.io.IOException("ouch"));
            case "slow" -> sleep(250);
            case "freeze" -> { while (readLine().isEmpty()) sleep(10); mood = ""; }
            default -> {}
        }
        String now = name() + ": " + texts(frame.drawables());
        if (!now.equals(last)) System.out.println(now);
        last = now;
    }

    public void close() {
        if (mood.equals("cling")) sleep(999_999);
        if (mood.equals("throw")) throw new IllegalStateException("again");
    }

    static String texts(List<Drawable> drawables) {
        String all = "";
        for (Drawable drawable : drawables) {
            all += drawable instanceof Text text ? text.text().strip() + " " : drawable instanceof Group group ? texts(group.children()) : "";
        }
        return all;
    }

    static String readLine() {
        try {
            String line = "";
            for (int c; (!line.isEmpty() || System.in.available() > 0) && (c = System.in.read()) > '\n'; ) line += (char) c;
            return line;
        } catch (java.io.IOException e) {
            throw new IllegalStateException(e);
        }
    }

    static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("unchecked")
    static <T extends Throwable> void sneak(Throwable failure) throws T { throw (T) failure; }
}
