package arcade.display.terminal.tty;

import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.input.Parameters;
import java.util.Map;

/** What the terminal can do: guessed from the environment, then corrected by its answers whenever they arrive. */
public final class Capabilities {
    static final String KEYBOARD_QUERY = "\033[?u";
    private static final String SYNCHRONISED_QUERY = "\033[?2026$p";
    private static final String TRUE_COLOUR_QUERY = "\033[48;2;1;2;3m\033P$qm\033\\\033[m";
    private static final String KITTY_GRAPHICS_QUERY = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
    private static final String SIXEL_COLOURS_QUERY = "\033[?1;1;0S";
    private static final String VERSION_QUERY = "\033[>q";
    private static final String ATTRIBUTES_QUERY = "\033[c";

    /** The kitty keyboard protocol's flags for event types and for all keys as sequences. Releases need both. */
    private static final int RELEASE_FLAGS = 2 | 8;

    private final CellSize cellSize = new CellSize();
    private final boolean noColour;
    private final boolean plainQueriesOnly;
    private Depth depth;
    private boolean answered;
    private boolean keyboardProtocol;
    private boolean keyReleases;
    private boolean synchronisedOutput;
    private boolean kittyGraphics;
    private boolean sixel;
    private boolean rawFont;
    private int sixelColours = 256;

    public Capabilities(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        String colorTerm = environment.getOrDefault("COLORTERM", "");
        noColour = !environment.getOrDefault("NO_COLOR", "").isEmpty();
        // Of these two variables, ssh passes on only TERM.
        boolean inTmux = environment.containsKey("TMUX") || term.startsWith("tmux");
        // Multiplexers take a graphics query for a window title, and the Linux console prints it.
        plainQueriesOnly = inTmux || term.startsWith("screen") || term.startsWith("linux");
        rawFont = inTmux;
        if (colorTerm.equals("truecolor") || colorTerm.equals("24bit") || term.endsWith("-direct")) {
            depth = Depth.TRUE;
        } else if (term.contains("256color") || inTmux) {
            depth = Depth.INDEXED;
        } else {
            depth = Depth.BASIC;
        }
    }

    /** Returns every query. Terminals answer in order, and nearly all know the last one, so its answer ends the wait. */
    String queries() {
        String rich = plainQueriesOnly
                ? ""
                : SYNCHRONISED_QUERY
                        + TRUE_COLOUR_QUERY
                        + KITTY_GRAPHICS_QUERY
                        + SIXEL_COLOURS_QUERY
                        + VERSION_QUERY
                        + CellSize.QUERIES;
        return KEYBOARD_QUERY + rich + ATTRIBUTES_QUERY;
    }

    /** Learns from an answer, and returns the next thing to ask, if any. Asking that draws on the screen. */
    public String learn(String answer) {
        int first = Parameters.get(answer, 0, 0, 0);
        int second = Parameters.get(answer, 1, 0, 0);
        int third = Parameters.get(answer, 2, 0, 0);
        if (answer.startsWith("_G")) {
            kittyGraphics |= answer.equals("_Gi=31;OK");
        } else if (answer.startsWith("P>|")) {
            rawFont = answer.startsWith("P>|XTerm(") || answer.startsWith("P>|tmux");
        } else if (answer.startsWith("P1$r")) {
            if (answer.contains("1:2:3") || answer.contains("1;2;3")) {
                depth = Depth.TRUE;
            }
        } else if (answer.startsWith("[?")) {
            switch (answer.charAt(answer.length() - 1)) {
                case 'u' -> {
                    keyboardProtocol = true;
                    keyReleases = (first & RELEASE_FLAGS) == RELEASE_FLAGS;
                }
                case 'y' -> synchronisedOutput |= first == 2026 && (second == 1 || second == 2);
                case 'c' -> {
                    answered = true;
                    sixel = answer.contains(";4;") || answer.endsWith(";4c");
                }
                case 'S' -> {
                    if (second == 0 && first == 1) {
                        sixelColours = Math.max(2, Math.min(256, third));
                    }
                }
                default -> {}
            }
        }
        return cellSize.learn(answer);
    }

    boolean hasAnswered() {
        return answered && !cellSize.isMeasuring();
    }

    boolean hasSynchronisedOutput() {
        return synchronisedOutput;
    }

    public Depth depth() {
        return noColour ? Depth.NONE : depth;
    }

    /** Says whether the terminal has the kitty keyboard protocol, if only in part. */
    boolean hasKeyboardProtocol() {
        return keyboardProtocol;
    }

    public boolean hasKeyReleases() {
        return keyReleases;
    }

    public boolean hasKittyGraphics() {
        return kittyGraphics;
    }

    public boolean hasSixel() {
        return sixel;
    }

    /**
     * Says whether blocks may come from the font, flaws and all: the terminal names itself as xterm, or tmux hides what it
     * is. {@code TERM} cannot tell, as most terminals claim that name.
     */
    public boolean mayUseRawFont() {
        return rawFont;
    }

    public int sixelColours() {
        return sixelColours;
    }

    /** Returns a cell's width in pixels, or 0 if the terminal does not tell. */
    public int cellWidth(int columns) {
        return cellSize.side(0, columns);
    }

    /** Returns a cell's height in pixels, or 0 if the terminal does not tell. */
    public int cellHeight(int rows) {
        return cellSize.side(1, rows);
    }
}
