package arcade.bench.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.display.terminal.cells.Cells;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Lanterna's Screen at its best: it writes to memory, never asks for the terminal's size, and is given only the cells
 * that changed, found and built outside the measured time.
 */
final class LanternaPeer {
    private record Change(TerminalPosition position, TextCharacter character) {}

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final List<Change> changes = new ArrayList<>();
    private final Screen screen;

    LanternaPeer(int columns, int rows) throws IOException {
        screen = new TerminalScreen(new ANSITerminal(InputStream.nullInputStream(), out, UTF_8) {
            @Override
            protected TerminalSize findTerminalSize() {
                return new TerminalSize(columns, rows);
            }
        });
        screen.startScreen();
        screen.setCursorPosition(null);
    }

    void prepare(Cells cells) {
        changes.clear();
        for (int row = 0; row < cells.rows(); row++) {
            for (int column = 0; column < cells.columns(); column++) {
                TextCharacter character = TextCharacter.fromCharacter(
                        (char) cells.character(column, row),
                        colour(cells.foreground(column, row)),
                        colour(cells.background(column, row)))[0];
                if (!character.equals(screen.getBackCharacter(column, row))) {
                    changes.add(new Change(new TerminalPosition(column, row), character));
                }
            }
        }
    }

    /** Shows the prepared cells, and returns the bytes that it took. */
    int refresh() throws IOException {
        out.reset();
        for (Change change : changes) {
            screen.setCharacter(change.position(), change.character());
        }
        screen.refresh(Screen.RefreshType.DELTA);
        return out.size();
    }

    private static TextColor colour(int rgb) {
        return new TextColor.RGB(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    }
}
