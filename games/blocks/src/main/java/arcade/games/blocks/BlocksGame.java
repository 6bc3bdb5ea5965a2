package arcade.games.blocks;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A run of Blocks: passes the players' moves to the chosen {@link Mode}, and shows and sounds it. */
public final class BlocksGame extends Game {
    private static final Header HEADER = Header.game(MAGIC, "blocks", "Blocks")
            .withDescription("Fit falling pieces into full rows: until dawn, against the clock, or against a rival.")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Lower", Button.DOWN)
            .withControl("Turn", Button.UP, Button.B)
            .withControl("Reverse", Button.Y)
            .withControl("Drop", Button.A)
            .withControl("Hold", Button.X)
            .withMode(GameMode.of("marathon", "Marathon"))
            .withMode(GameMode.of("sprint", "Sprint")
                    .withJudging(GameMode.Judging.LOWEST_SCORE)
                    .withScoreFormat(GameMode.ScoreFormat.TIME))
            .withMode(GameMode.of("versus", "Versus").withPlayers(1, 2).withJudging(GameMode.Judging.WINNER))
            .withCover(Art.COVER)
            .withColor(Color.VIOLET)
            .withDemo("demo.txt", 1);

    private final Effects effects = new Effects(HEADER);
    private final Feedback feedback = new Feedback(this, effects);
    private final Controls controls = new Controls();
    private final Loop music = new Loop(this);
    private Mode mode = new Marathon(this);

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        return Jingles.resourcesWith(List.of(Art.resources(), Sounds.resources(), Music.resources()));
    }

    @Override
    protected void start() {
        mode = switch (context().mode()) {
            case "sprint" -> new Sprint(this);
            case "versus" -> new Versus(this);
            default -> new Marathon(this);
        };
        play(Jingles.START);
        mode.start();
    }

    @Override
    protected void step() {
        effects.step();
        // They are read during banners too, so that a direction which is held then repeats at once.
        List<Set<Move>> moves = new ArrayList<>();
        for (int player = 1; player <= context().players(); player++) {
            moves.add(controls.read(this, player));
        }
        if (mode.isRunning()) {
            mode.play(moves);
        } else {
            mode.finishClearing();
        }
        music.playIf(mode.isRunning(), Sound.loop(Music.of(mode.stage())).asMusic());
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.add(Art.sky(mode.stage()));
        for (int side = 0; side < mode.fields().size(); side++) {
            new WellView(canvas, mode, side).draw();
        }
        effects.draw(canvas);
    }

    Effects effects() {
        return effects;
    }

    Feedback feedback() {
        return feedback;
    }

    Mode mode() {
        return mode;
    }
}
