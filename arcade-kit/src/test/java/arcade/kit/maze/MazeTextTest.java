package arcade.kit.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeTextTest {
    private static final Map<Character, Tile> WITH_SPACE = Map.of(' ', Tile.FLOOR, '#', Tile.WALL);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "###\n#P.\n",
                "###\n#P.",
                "###\r\n#P.\r\n",
                "###\r#P.\r",
                "\uFEFF###\n#P.\n",
                "\n\n###\n\n#P.\n \n",
                "###  \n#P.\t\n",
                "\t###\n    #P.\n",
                "###\n#p.\n"
            })
    void readsAMapHoweverItWasSaved(String text) {
        Maze<Tile> maze = Tile.parse(text);

        assertThat(maze.columns()).isEqualTo(3);
        assertThat(maze.rows()).isEqualTo(2);
        assertThat(maze.find(Tile.PLAYER)).isEqualTo(new Cell(1, 1));
        assertThat(maze.findAll(Tile.FLOOR)).containsExactly(new Cell(2, 1));
    }

    @Test
    void whereSpaceIsACellOnlySharedIndentationGoesAndShortRowsArePadded() {
        Maze<Tile> maze = Maze.parse("  ###\n   #\n  # #\n", WITH_SPACE);

        assertThat(maze.findAll(Tile.FLOOR)).containsExactly(new Cell(0, 1), new Cell(2, 1), new Cell(1, 2));
    }

    @Test
    void letterCaseMattersWhenTheLegendHasBoth() {
        Maze<Tile> maze = Maze.parse("pP", Map.of('p', Tile.FLOOR, 'P', Tile.PLAYER));

        assertThat(maze.find(Tile.PLAYER)).isEqualTo(new Cell(1, 0));
    }

    @Test
    void aMistakeNamesItsLineAndColumnAsAnEditorCountsThem() {
        assertThatThrownBy(() -> Tile.parse("\n  ###\n  #?#\n"))
                .hasMessage("Maze, line 3, column 4: '?' is not in the legend {#=WALL, .=FLOOR, P=PLAYER}");
        assertThatThrownBy(() -> Tile.parse("###\n##\n"))
                .hasMessage("Maze, line 2, column 3: this row has 2 cells, but the first has 3");
        assertThatThrownBy(() -> Tile.parse("###\n####\n")).hasMessageStartingWith("Maze, line 2, column 4: this row");
        assertThatThrownBy(() -> Tile.parse("#\u00A0#")).hasMessageContaining("column 2: U+00A0");
        assertThatThrownBy(() -> Tile.parse(" \n")).hasMessageContaining("no rows");
    }

    @Test
    void whereSpaceIsACellAmbiguousWhiteSpaceIsRefused() {
        assertThatThrownBy(() -> Maze.parse("###\n#\t#\n", WITH_SPACE)).hasMessageContaining("line 2, column 2: a tab");
        assertThatThrownBy(() -> Maze.parse("###\n\n###\n", WITH_SPACE))
                .hasMessageContaining("line 2, column 1: a blank line");
        assertThatThrownBy(() -> Maze.parse("\t###\n    ###\n", WITH_SPACE))
                .hasMessageContaining("line 2, column 1: the indentation");
    }

    @Test
    void aMazeOverTheLimitIsRefused() {
        assertThatThrownBy(() -> Maze.filled(100_000, 100_000, Tile.FLOOR)).hasMessageContaining("1048576 cells");
    }
}
