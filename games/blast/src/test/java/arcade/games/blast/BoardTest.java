package arcade.games.blast;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    private final BoardFixture fixture = new BoardFixture();
    private final Board board = fixture.board;

    @Test
    void aBlastStopsBeforeABrickAndOnABox() {
        fixture.put(Block.BOX, 6, 2).put(Block.BOX, 7, 2).lay(5, 2);

        assertThat(fixture.pass(Bomb.FUSE - 1).flames()).isEmpty();
        assertThat(fixture.pass(1).flames())
                .containsExactly(new Cell(3, 2), new Cell(4, 2), new Cell(5, 2), new Cell(6, 2));
        assertThat(fixture.pass(Blasts.FLAME_STEPS).flames()).isEmpty();
        assertThat(board.blasts.blocks.findAll(Block.BOX)).containsExactly(new Cell(7, 2));
    }

    @Test
    void aDrillsBlastGoesThroughBoxes() {
        fixture.bomber.loadout.add(Power.DRILL);
        fixture.put(Block.BOX, 6, 2).put(Block.BOX, 7, 2).lay(5, 2);

        assertThat(fixture.pass(200).board.blasts.blocks.count(Block.BOX)).isZero();
    }

    @Test
    void aChainRunsThroughBombsAndKegsAsTheForecastSays() {
        fixture.put(Block.KEG, 8, 2).lay(4, 2);
        fixture.pass(100).lay(6, 2);
        int due = Bomb.FUSE + 2 * Blasts.CHAIN_DELAY;

        assertThat(board.forecast().from(new Cell(8, 4))).isEqualTo(due);
        assertThat(fixture.pass(due - 101).flames()).doesNotContain(new Cell(8, 4));
        assertThat(fixture.pass(1).flames()).contains(new Cell(8, 4));
    }

    @Test
    void theForecastFollowsABombAlongABelt() {
        BoardFixture belts = new BoardFixture(Arena.FOUNDRY, 0, 0);
        Cell laid = belts.lay(4, 2).cell;
        List<Cell> expected =
                Grid.CELLS.stream().filter(belts.board.forecast()::threatens).toList();

        assertThat(belts.pass(Bomb.FUSE).flames())
                .isEqualTo(expected)
                .isNotEmpty()
                .doesNotContain(laid);
    }

    @Test
    void aBomberLaysNoMoreBombsThanItHasAndCannotWalkBackOntoOne() {
        fixture.step(Intent.tap(Direction.RIGHT, true))
                .pass(20)
                .step(Intent.tap(Direction.LEFT, true))
                .pass(20);

        assertThat(board.blasts.bombs()).hasSize(1);
        assertThat(fixture.bomber.cell()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void aKickedBombSlidesUntilItMeetsABomber() {
        board.add(new Loadout()).walker.place(new Cell(8, 0), Direction.DOWN);
        fixture.bomber.loadout.add(Power.KICK);
        Bomb bomb = fixture.lay(1, 0);

        fixture.hold(Direction.RIGHT, 1).pass(60);

        assertThat(bomb.cell).isEqualTo(new Cell(7, 0));
    }

    @Test
    void aPowerOutlastsItsBoxButNotASecondBlast() {
        Cell cell = new Cell(6, 2);
        fixture.put(Block.BOX, 6, 2).lay(5, 2);
        board.scatter(List.of(Power.FIRE), List.of(cell));
        assertThat(board.powerAt(cell)).isNull();

        assertThat(fixture.pass(200).board.powerAt(cell)).isEqualTo(Power.FIRE);
        fixture.lay(5, 2);
        assertThat(fixture.pass(200).board.powerAt(cell)).isNull();
    }

    @Test
    void aShieldTakesOneBlast() {
        board.scatter(List.of(Power.SHIELD), List.of(new Cell(0, 0)));

        fixture.lay(1, 0);
        assertThat(fixture.pass(200).bomber.isAlive()).isTrue();
        fixture.lay(1, 0);
        assertThat(fixture.pass(200).bomber.isAlive()).isFalse();
    }

    @Test
    void theWallCrushesEvenAShieldAndSparesTheMiddle() {
        fixture.bomber.loadout.add(Power.SHIELD);
        board.wall.schedule(1, 1);

        assertThat(fixture.pass(Grid.SIZE).bomber.isAlive()).isFalse();
        assertThat(board.blasts.blocks.findAll(Block.NONE))
                .isNotEmpty()
                .allMatch(cell -> Math.abs(cell.column() - 6) <= 3 && Math.abs(cell.row() - 5) <= 2);
    }

    @Test
    void aGhostFloatsOverBricksAndMustWaitForEachBomb() {
        fixture.bomber.knockOut();
        fixture.bomber.becomeGhost();
        fixture.hold(Direction.RIGHT, 15).hold(Direction.DOWN, 30).step(Intent.tap(null, true));
        assertThat(fixture.bomber.cell()).isEqualTo(new Cell(1, 2));
        assertThat(board.blasts.bombs()).isEmpty();

        fixture.pass(Bomber.GHOST_RELOAD)
                .step(Intent.tap(Direction.RIGHT, true))
                .pass(20)
                .step(Intent.tap(null, true));
        assertThat(board.blasts.bombs()).singleElement().matches(bomb -> bomb.range == 1);
    }

    @Test
    void aTurtleTakesTwoBlastsAndAJellySplits() {
        fixture.put(Block.BRICK, 4, 2)
                .put(Block.BRICK, 7, 2)
                .put(Block.BRICK, 6, 1)
                .put(Block.BRICK, 6, 3);
        Monster turtle = board.add(Species.TURTLE, new Cell(5, 2));
        board.add(Species.JELLY, new Cell(5, 2));

        fixture.lay(6, 2);
        fixture.pass(Bomb.FUSE + Blasts.FLAME_STEPS);
        assertThat(board.livingMonsters())
                .extracting(monster -> monster.species)
                .containsExactly(Species.TURTLE, Species.DROP, Species.DROP);
        assertThat(turtle.pace()).isLessThan(Species.TURTLE.pace);

        fixture.lay(6, 2);
        assertThat(fixture.pass(Bomb.FUSE).board.livingMonsters()).isEmpty();
    }

    @Test
    void aHoundWaitsAtTheBombBetweenItAndItsPrey() {
        Monster hound = board.add(Species.HOUND, new Cell(5, 0));
        fixture.lay(3, 0);

        fixture.pass(Bomb.FUSE);

        assertThat(hound.isAlive()).isFalse();
        assertThat(fixture.bomber.isAlive()).isTrue();
    }

    @Test
    void onlyAWispComesThroughBoxes() {
        fixture.put(Block.BOX, 1, 0).put(Block.BOX, 0, 1).board.add(Species.HOUND, new Cell(2, 0));
        assertThat(fixture.pass(1000).bomber.isAlive()).isTrue();

        board.add(Species.WISP, new Cell(2, 0));
        assertThat(fixture.pass(1000).bomber.isAlive()).isFalse();
    }

    @Test
    void everyArenaIsInOnePieceAndAlikeFromOppositeCorners() {
        assertThat(Arena.values()).allSatisfy(arena -> {
            Maze<Block> blocks = arena.blocks(0, SeededRandom.of(1));
            assertThat(blocks.region(new Cell(0, 0), blocks.isNot(Block.BRICK)))
                    .hasSize(Grid.SIZE - blocks.count(Block.BRICK));
            assertThat(Grid.CELLS).allMatch(cell -> blocks.get(cell) == blocks.get(Grid.opposite(cell)));
        });
    }
}
