package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.games.claim.GameEvent.Appeared;
import arcade.games.claim.GameEvent.Cause;
import arcade.games.claim.GameEvent.Claimed;
import arcade.games.claim.GameEvent.Collected;
import arcade.games.claim.GameEvent.Hit;
import arcade.games.claim.GameEvent.Trapped;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The rules of one field: who moves, what hits a marker, and what a closed line wins. */
final class Round {
    static final int FREEZE = 5 * Game.SECOND;

    /** A claim of this percentage of the field or more counts double. */
    private static final int BIG_CUT = 20;

    private static final int SPARK_RETURN = 4 * Game.SECOND;
    private static final int MOST_MITES = 2;

    enum Outcome {
        PLAYING,
        REACHED_GOAL,
        /** A line has parted two tangles, which also wins. */
        PARTED
    }

    private final Level level;
    private final Field field;
    private final List<Marker> markers = new ArrayList<>();
    private final List<Foe> foes = new ArrayList<>();
    private final List<Spark> sparks = new ArrayList<>();
    private final List<Prize> prizes = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private Outcome outcome = Outcome.PLAYING;
    private int age;
    private int nextSpark;
    private int frozen;
    private boolean clockwise;

    /** Puts a marker on the border near each start. The plan must have a tangle, which is then the first foe. */
    Round(Level level, Plan plan, List<Cell> starts, RandomGenerator random) {
        this.level = level;
        field = new Field(plan);
        for (Cell start : starts) {
            markers.add(new Marker(field, markers.size() + 1, field.borderNodeNearest(start), level.fuseDelay()));
        }
        for (Cell tile : plan.find(Plan.GREAT_TANGLE)) {
            foes.add(new Tangle(field, level.greatTangle(), random, Field.x(tile), Field.y(tile)));
        }
        for (Cell tile : plan.find(Plan.TANGLE)) {
            foes.add(new Tangle(field, level.tangle(), random, Field.x(tile), Field.y(tile)));
        }
        plan.find(Plan.MITE).forEach(this::addMite);
        plan.find(Plan.SPINNER).forEach(tile -> foes.add(new Spinner(field, level.spinnerSpeed(), tile)));
        plan.find(Plan.GEM).forEach(tile -> prizes.add(new Prize(Prize.Kind.GEM, tile)));
        plan.find(Plan.CLOCK).forEach(tile -> prizes.add(new Prize(Prize.Kind.CLOCK, tile)));
    }

    private void addMite(Cell tile) {
        foes.add(new Mite(field, level.miteSpeed(), Field.x(tile), Field.y(tile)));
    }

    /** Plays a step, in which each marker goes where it has been steered. */
    List<GameEvent> step() {
        events.clear();
        age++;
        for (Marker marker : markers) {
            marker.step(markers);
            if (marker.isBurnt()) {
                hit(marker, Cause.BURNT);
            }
        }
        if (frozen > 0) {
            frozen--;
        } else {
            moveFoes();
            moveSparks();
        }
        cutLines();
        for (Marker marker : markers) {
            if (outcome == Outcome.PLAYING && marker.hasClosedLine()) {
                closeLine(marker);
            }
        }
        return List.copyOf(events);
    }

    /** Moves the foes alone, which is all that happens while the players wait to start. */
    void moveFoes() {
        for (Foe foe : foes) {
            foe.step(markers);
        }
    }

    private void moveSparks() {
        if (age >= nextSpark && sparks.size() < level.sparks(age)) {
            clockwise = !clockwise;
            Cell node = field.borderNodeWithLeast(cell -> -distanceToMarkers(cell));
            sparks.add(new Spark(field, node, clockwise));
            events.add(new Appeared(node));
        }
        for (Spark spark : sparks) {
            spark.step(level.sparkSpeed());
            for (Marker marker : markers) {
                if (spark.catches(marker)) {
                    hit(marker, Cause.SHOCKED);
                }
            }
        }
    }

    private int distanceToMarkers(Cell cell) {
        int least = Integer.MAX_VALUE;
        for (Marker marker : markers) {
            least = Math.min(least, marker.node().distanceTo(cell));
        }
        return least;
    }

    private void cutLines() {
        for (Marker marker : markers) {
            for (int i = 0; i < foes.size() && marker.isDrawing(); i++) {
                for (Rod rod : foes.get(i).rods()) {
                    Cell cut = rod.cellOn(field, Ground.TRAIL);
                    if (cut != null && marker.trail().contains(cut)) {
                        hit(marker, Cause.CUT);
                    }
                }
            }
        }
    }

    private void hit(Marker marker, Cause cause) {
        if (!marker.isHit()) {
            marker.hit();
            events.add(new Hit(marker, cause));
        }
    }

    private void closeLine(Marker marker) {
        marker.finishLine();
        Cell spared = foes.get(0).cell();
        for (Foe foe : foes.subList(1, foes.size())) {
            if (foe instanceof Tangle && !field.connects(spared, foe.cell())) {
                outcome = Outcome.PARTED;
                return;
            }
        }
        List<Cell> tiles = field.claimAllBut(spared);
        boolean big = field.percentOf(tiles.size()) >= BIG_CUT;
        events.add(new Claimed(marker.player(), tiles, marker.linePen(), big, marker.node()));
        markers.forEach(Marker::leaveClaimedGround);
        trapFoes(marker.player());
        collectPrizes(marker.player());
        if (field.percent() >= level.goal()) {
            outcome = Outcome.REACHED_GOAL;
        } else if (foes.get(0) instanceof Tangle tangle && tangle.isGreat() && foes.size() <= MOST_MITES) {
            Cell tile = new Cell(spared.column() | 1, spared.row() | 1);
            addMite(tile);
            events.add(new Appeared(tile));
        }
    }

    private void trapFoes(int player) {
        for (Spark spark : List.copyOf(sparks)) {
            if (spark.isTrapped()) {
                sparks.remove(spark);
                nextSpark = age + SPARK_RETURN;
                events.add(new Trapped(player, Field.cellAt(spark.x(), spark.y()), Spark.POINTS));
            }
        }
        for (Foe foe : List.copyOf(foes)) {
            if (field.at(foe.cell()) == Ground.CLAIMED) {
                foes.remove(foe);
                events.add(new Trapped(player, foe.cell(), foe instanceof Mite ? Mite.POINTS : Spinner.POINTS));
            }
        }
    }

    private void collectPrizes(int player) {
        for (Prize prize : List.copyOf(prizes)) {
            if (field.at(prize.tile()) == Ground.CLAIMED) {
                prizes.remove(prize);
                frozen = prize.kind() == Prize.Kind.CLOCK ? FREEZE : frozen;
                events.add(new Collected(player, prize));
            }
        }
    }

    /** Takes a marker back to where its line began, and starts the sparks afresh. What has been claimed stays. */
    void revive(Marker marker) {
        marker.retreat();
        sparks.clear();
        age = 0;
        nextSpark = 0;
    }

    /** Returns the steps for which a clock still stops the foes. */
    int frozen() {
        return frozen;
    }

    Outcome outcome() {
        return outcome;
    }

    Level level() {
        return level;
    }

    Field field() {
        return field;
    }

    List<Marker> markers() {
        return markers;
    }

    List<Foe> foes() {
        return foes;
    }

    List<Spark> sparks() {
        return sparks;
    }

    List<Prize> prizes() {
        return prizes;
    }
}
