package arcade.games.blast;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.maze.Cell;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Presses the buttons for a quick {@link Rival}'s moves, and in the hunt keeps away from the monsters. */
final class BlastBot implements Bot<BlastGame> {
    private final int seat;
    private final Skill skill;
    private @Nullable Board board;
    private @Nullable Rival rival;

    /** The first player's is the best by far, which keeps a match short. */
    BlastBot(int player) {
        this(player, player == 1 ? Skill.PERFECT : Skill.EASY);
    }

    BlastBot(int player, Skill skill) {
        seat = player - 1;
        this.skill = skill;
    }

    @Override
    public Set<Button> buttons(BlastGame game) {
        Mode mode = game.mode();
        if (mode.phase() != Mode.Phase.PLAY) {
            return Set.of();
        }
        Bomber self = mode.board().bombers.get(seat);
        if (rival == null || board != mode.board()) {
            board = mode.board();
            rival = new Rival(self, skill, 4L * game.steps() + seat);
        }
        List<Monster> monsters = mode.board().livingMonsters();
        Intent intent =
                mode instanceof Hunt ? rival.play(monsters, cell -> isRisky(self, monsters, cell)) : rival.play();
        Set<Button> buttons = EnumSet.noneOf(Button.class);
        intent.pressed().forEach(way -> buttons.add(way.button()));
        if (intent.bomb()) {
            buttons.add(Button.A);
        }
        return buttons;
    }

    /** Says whether a monster is on a cell or heading for it, or could be there before the bomber has left it. */
    private static boolean isRisky(Bomber self, List<Monster> monsters, Cell cell) {
        for (Monster monster : monsters) {
            Cell next = monster.isBetweenCells() ? monster.walker.ahead() : monster.cell();
            if (cell.equals(monster.cell()) || cell.equals(next)) {
                return true;
            }
            double arrival = monster.pace() * (1.4 - (monster.isBetweenCells() ? monster.walker.progress() : 1));
            int steps = self.loadout.pace() * (Math.min(2, cell.distanceTo(self.cell())) + 1);
            if (cell.distanceTo(next) == 1 && monster.canEnter(cell) && arrival < steps + 8) {
                return true;
            }
        }
        return false;
    }
}
