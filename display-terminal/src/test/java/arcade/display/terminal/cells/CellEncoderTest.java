package arcade.display.terminal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.display.terminal.Tmux;
import arcade.display.terminal.Tools;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellEncoderTest {
    private static final int COLUMNS = 48;
    private static final int ROWS = 14;

    @ParameterizedTest
    @CsvSource({"TRUE, false", "TRUE, true", "INDEXED, false", "BASIC, false", "NONE, false"})
    void tmuxShowsExactlyTheIntendedCells(Depth depth, boolean rawFont, @TempDir Path folder) throws Exception {
        Tmux tmux = tmux(folder, COLUMNS, ROWS);
        try (OutputStream terminal = streamTo(folder)) {
            terminal.write("\033[?7lleft over".getBytes(UTF_8));
            World world = new World(depth, new Random(depth.name().hashCode()));
            CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, depth, rawFont);
            StringBuilder sent = new StringBuilder();
            for (int frame = 0; frame < 80; frame++) {
                Cells cells = world.next();
                String bytes = encode(encoder, cells);
                sent.append(bytes);
                String title = "frame " + frame + "\n";
                terminal.write((bytes + "\033]2;" + title.strip() + "\007").getBytes(UTF_8));
                String capture = Tools.await(
                        () -> tmux.run("display", "-p", "#{pane_title}", ";", "capture-pane", "-p", "-e", "-N"),
                        screen -> screen.startsWith(title));
                Cells shown = new Capture(depth).read(capture.substring(title.length()), COLUMNS, ROWS);
                if (rawFont) {
                    shown.turnLoneHalves();
                }
                assertThat(shown.data).as(title).isEqualTo(cells.data);
            }
            for (String scroll : new String[] {"P", "@", "L", "M"}) {
                assertThat(sent).as("the frames led to scrolling").containsPattern("\033\\[\\d*" + scroll);
            }
        } finally {
            tmux.close();
        }
    }

    @Test
    void aMovingCameraLeavesTheRestOfALargerTerminalEmpty(@TempDir Path folder) throws Exception {
        Tmux tmux = tmux(folder, COLUMNS + 8, ROWS + 4);
        try (OutputStream terminal = streamTo(folder)) {
            CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, false);
            for (Cells cells : List.of(noise(0, 0), noise(-3, 0), noise(-3, -2))) {
                terminal.write(encode(encoder, cells).getBytes(UTF_8));
            }
            terminal.write("\033[Hdone".getBytes(UTF_8));

            String screen = Tools.await(() -> tmux.run("capture-pane", "-p"), text -> text.startsWith("done"));
            assertThat(screen.strip().lines().map(String::length)).hasSize(ROWS).containsOnly(COLUMNS);
        } finally {
            tmux.close();
        }
    }

    @Test
    void anUnchangedFrameCostsNothing() {
        Cells cells = new World(Depth.TRUE, new Random(1)).next();
        CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, false);
        assertThat(encode(encoder, cells)).isNotEmpty();
        assertThat(encode(encoder, cells)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-3, 0", "0, 1", "0, -2"})
    void aMovingCameraCostsLittleMoreThanWhatComesIntoView(int right, int down) {
        CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, false);
        int whole = encode(encoder, noise(0, 0)).length();
        assertThat(encode(encoder, noise(right, down)).length()).isLessThan(whole / 5);
    }

    @Test
    void aRowThatMovesAloneIsShifted() {
        CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, false);
        int whole = encode(encoder, noise(0, 0)).length();
        Cells cells = noise(0, 0);
        int row = COLUMNS * Cells.STRIDE;
        System.arraycopy(noise(2, 0).data, 3 * row, cells.data, 3 * row, row);

        assertThat(encode(encoder, cells).length()).isLessThan(whole / ROWS / 10);
    }

    @Test
    void scatteredCellsOnOneBackgroundSendEachColourOnce() {
        CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, false);
        Cells cells = new Cells(COLUMNS, ROWS);
        encode(encoder, cells);
        for (int i = 0; i < COLUMNS * ROWS; i += 5) {
            cells.setHalves(i % COLUMNS, i / COLUMNS, 0, 1 + i % 3);
        }

        assertThat(encode(encoder, cells).chars().filter(c -> c == 'm')).hasSize(3);
    }

    @Test
    void aChangeOfManyThousandCellsWritesEachOnce() {
        Cells cells = new Cells(100, 50);
        for (int i = 0; i < 5000; i++) {
            cells.set(i % 100, i / 100, 'x', i % 7, i % 11);
        }
        CellEncoder encoder = new CellEncoder(100, 50, Depth.TRUE, false);

        assertThat(encode(encoder, cells).chars().filter(c -> c == 'x')).hasSize(5000);
        assertThat(encode(encoder, cells)).isEmpty();
    }

    @Test
    void inXtermTheCellsBesideAVanishedBlockAreWrittenAgainAndNoOthers() {
        CellEncoder encoder = new CellEncoder(COLUMNS, ROWS, Depth.TRUE, true);
        Cells ball = new Cells(COLUMNS, ROWS);
        ball.setHalves(9, 2, 0xFFFFFF, 0);
        encode(encoder, ball);

        assertThat(encode(encoder, new Cells(COLUMNS, ROWS))).isEqualTo("\b\b   ");
        assertThat(encode(encoder, new Cells(COLUMNS, ROWS))).isEmpty();
    }

    @Test
    void inXtermALoneHalfIsInkAndAnEdgeIsAnUpperHalf() {
        Cells cells = new Cells(2, 2);
        cells.setHalves(0, 0, 0, 0xFF);
        cells.setHalves(1, 0, 0, 0xFF);
        cells.setHalves(1, 1, 0xFF, 0xFF);

        assertThat(encode(new CellEncoder(2, 2, Depth.TRUE, true), cells)).containsSubsequence("▄", "▀");
    }

    /** Starts a terminal whose tty adds a carriage return to each line feed, as a shell leaves that of a stopped ssh. */
    private static Tmux tmux(Path folder, int columns, int rows) throws Exception {
        String pipe = "'" + folder.resolve("pipe") + "'";
        return new Tmux(
                folder, columns, rows, "stty raw -echo opost onlcr; mkfifo " + pipe + "; cat " + pipe + "; cat");
    }

    private static OutputStream streamTo(Path folder) throws Exception {
        return Files.newOutputStream(Tools.await(() -> folder.resolve("pipe"), Files::exists));
    }

    private static Cells noise(int left, int top) {
        Cells cells = new Cells(COLUMNS, ROWS);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            Random random = new Random((i % COLUMNS + left) * 1000L + i / COLUMNS + top);
            cells.setHalves(i % COLUMNS, i / COLUMNS, random.nextInt(0xFFFFFF), random.nextInt(0xFFFFFF));
        }
        return cells;
    }

    private static String encode(CellEncoder encoder, Cells cells) {
        Output out = new Output();
        encoder.encode(cells, out);
        return new String(out.array(), 0, out.length(), UTF_8);
    }

    /** A random landscape under a wandering camera, with things that come and go on it. */
    private static final class World {
        private static final int SIDE = 64;
        private static final int[] CHARACTERS = "  ▀▀▀▀xé┼⣿→".codePoints().toArray();
        private static final int[] WIDE = "日語😀".codePoints().toArray();
        private static final int[] STYLES = {0, 0, 0, Cells.BOLD, Cells.FAINT, Cells.REVERSE};

        private final Random random;
        private final int[] colours;
        private final long[] land;
        private int left;
        private int top;

        World(Depth depth, Random random) {
            this.random = random;
            int count = switch (depth) {
                case TRUE -> 1 << 24;
                case INDEXED -> 256;
                case BASIC -> 16;
                case NONE -> 1;
            };
            colours = random.ints(6, 0, count).toArray();
            land = random.longs(SIDE * SIDE).toArray();
            for (int i = 1; i < land.length; i++) {
                land[i] = random.nextBoolean() ? land[i - 1] : land[i];
            }
        }

        Cells next() {
            switch (random.nextInt(4)) {
                case 0 -> left += random.nextInt(-5, 6);
                case 1 -> top += random.nextInt(-3, 4);
                default -> {}
            }
            Cells cells = new Cells(COLUMNS, ROWS);
            for (int row = 0; row < ROWS; row++) {
                for (int column = 0; column < COLUMNS; column++) {
                    long seed = land[Math.floorMod(top + row, SIDE) * SIDE + Math.floorMod(left + column, SIDE)];
                    Random look = random.nextInt(16) == 0 ? random : new Random(seed);
                    int fore = colours[look.nextInt(colours.length)];
                    int back = colours[look.nextInt(colours.length)];
                    int character = CHARACTERS[look.nextInt(CHARACTERS.length)];
                    if (look.nextInt(90) == 0 && column + 1 < COLUMNS) {
                        cells.set(column++, row, WIDE[look.nextInt(WIDE.length)], fore, back);
                        cells.set(column, row, Cells.WIDE_TAIL, fore, back);
                    } else if (character == Cells.UPPER_HALF) {
                        cells.setHalves(column, row, fore, back);
                    } else {
                        cells.set(
                                column, row, character | (character == 'x' ? STYLES[look.nextInt(6)] : 0), fore, back);
                    }
                }
            }
            return cells;
        }
    }
}
