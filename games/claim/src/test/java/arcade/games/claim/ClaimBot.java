package arcade.games.claim;

import arcade.api.Button;
import arcade.games.claim.Field.Ground;
import arcade.games.testing.Bot;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Walks the border, and cuts the largest box that it expects to close before a tangle can get there. */
final class ClaimBot implements Bot<ClaimGame> {
    private record Cut(List<Direction> moves, Pen pen, int worth) {}

    private final Deque<Direction> plan = new ArrayDeque<>();
    private Direction heading = Direction.LEFT;
    private Pen pen = Pen.FAST;
    private int walked;

    @Override
    public Set<Button> buttons(ClaimGame game) {
        Round round = game.round();
        Marker marker = round.marker();
        if (!game.isPlaying()) {
            plan.clear();
            return Set.of();
        }
        if (marker.isAtNode()) {
            if (plan.isEmpty()) {
                think(round);
            }
            if (marker.pen() != pen) {
                return Set.of(Button.A);
            }
            boolean hesitating = !marker.isDrawing()
                    && plan.peek() == heading
                    && round.field().at(marker.node().next(heading)) == Ground.OPEN
                    && marker.rested() < Marker.HESITATION;
            if (hesitating) {
                return Set.of();
            }
            heading = plan.remove();
        }
        return Set.of(heading.button());
    }

    private void think(Round round) {
        Cell node = round.marker().node();
        Cut best = new Cut(List.of(), pen, isChased(round) ? 0 : Math.max(0, 50 - 3 * walked));
        for (Direction out : Direction.ALL) {
            if (round.field().at(node.next(out)) != Ground.OPEN) {
                continue;
            }
            for (int depth = 1; depth <= 13; depth += 2) {
                for (int width : new int[] {-14, -10, -7, -4, -2, 2, 4, 7, 10, 14}) {
                    for (Pen choice : Pen.values()) {
                        Cut cut = box(round, out, depth, width, choice);
                        best = cut.worth() > best.worth() ? cut : best;
                    }
                }
            }
        }
        pen = best.pen();
        walked = best.moves().isEmpty() ? walked + 1 : 0;
        plan.addAll(walked > 0 ? List.of(round.field().alongBorder(node, heading)) : best.moves());
    }

    private static boolean isChased(Round round) {
        Marker marker = round.marker();
        return round.sparks().stream().anyMatch(s -> Math.abs(s.x() - marker.x()) + Math.abs(s.y() - marker.y()) < 80);
    }

    /** Goes out, across and back until it meets the border. An unsafe cut is worth nothing. */
    private static Cut box(Round round, Direction out, int depth, int width, Pen pen) {
        List<Direction> moves = new ArrayList<>();
        List<Cell> nodes = new ArrayList<>();
        Cell at = round.marker().node();
        do {
            int done = moves.size();
            Direction across = out.turned(Integer.signum(width));
            moves.add(done < depth ? out : done < depth + Math.abs(width) ? across : out.opposite());
            at = at.next(moves.get(done), 2);
            nodes.add(at);
        } while (round.field().at(at) == Ground.OPEN);

        double steps = (double) moves.size() * Field.TILE / pen.speed();
        double reach = 50 + 0.6 * steps * round.level().tangleSpeed();
        for (Tangle tangle : round.tangles()) {
            for (Cell node : nodes) {
                double dx = Field.x(node) - tangle.pose().x();
                double dy = Field.y(node) - tangle.pose().y();
                if (dx * dx + dy * dy < reach * reach) {
                    return new Cut(moves, pen, 0);
                }
            }
        }
        int area = Math.min(depth, moves.size()) * Math.max(1, Math.min(Math.abs(width), moves.size() - depth));
        return new Cut(moves, pen, pen == Pen.SLOW ? 5 * area / 3 : area);
    }
}
