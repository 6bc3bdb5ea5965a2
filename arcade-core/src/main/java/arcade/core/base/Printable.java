package arcade.core.base;

/** Text from plugins, files and players, made safe for a terminal or a log. */
public final class Printable {
    private Printable() {}

    /** Replaces control characters, apart from newlines and tabs. */
    public static String text(String text) {
        char[] safe = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < safe.length; i++) {
            if (Character.isISOControl(safe[i]) && safe[i] != '\n' && safe[i] != '\t') {
                safe[i] = '?';
            }
        }
        return new String(safe);
    }

    /** Also turns newlines and tabs into spaces. */
    public static String line(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return text(text).replace('\n', ' ').replace('\t', ' ');
            }
        }
        return text;
    }

    /** Cuts a message off where it names an absolute path, whose end cannot be told, as it may hold spaces. */
    public static String withoutPaths(String text) {
        return text.replaceFirst(
                "(?s)(?<![^\\s(\"'=:\\[])(?:/+[^\\s/][^/]*/|[A-Za-z]:\\\\|\\\\\\\\).*", "a file on the cabinet");
    }
}
