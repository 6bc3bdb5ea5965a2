package arcade.games.invaders;

import static arcade.games.testing.GameChecks.MINUTE;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Sound;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.kit.show.Jingles;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class InvadersGameTest {
    private final InvadersGame plugin = new InvadersGame();
    private final GameTester game = GameTester.of(plugin);
    private final InvadersGame run = Game.playing(plugin);

    @Test
    void theLastWreckBurnsBeforeTheGameEnds() {
        game.tap(Button.START).stepUntil(() -> run.lives() == 0, 5 * MINUTE).step(Game.SECOND);
        assertThat(game.isOver()).isFalse();
        game.stepUntil(game::isOver, MINUTE);

        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(path -> path.equals(Sounds.WRECK) || path.equals(Jingles.GAME_OVER))
                .containsExactly(Sounds.WRECK, Sounds.WRECK, Sounds.WRECK, Jingles.GAME_OVER);
    }

    @Test
    void aLandingEndsTheGameWithLivesLeft() {
        run.battle().cannon().setTags();
        game.tap(Button.START).stepUntil(() -> run.lives() < InvadersGame.LIVES, 5 * MINUTE);

        assertThat(run.lives()).isZero();
        assertThat(game.step(Game.SECOND).texts()).contains("THEY HAVE LANDED");
        game.stepUntil(game::isOver, MINUTE);
    }

    @Test
    void theCannonFiresOnTheMoveAndStopsAtTheEdge() {
        run.battle().cannon().setTags();
        game.tap(Button.START).press(Button.LEFT).press(Button.A).step(3 * Game.SECOND);

        assertThat(run.battle().cannon().x()).isZero();
        assertThat(game.takeSounds())
                .extracting(Sound::path)
                .filteredOn(Sounds.SHOT::equals)
                .hasSizeGreaterThan(2);
    }

    @Test
    void theSaucersHumStopsWhenItHasGone() {
        run.battle().cannon().setTags();
        World world = run.battle().world();
        game.tap(Button.START).stepUntil(() -> world.count(Saucer.class) == 1, MINUTE);
        game.stepUntil(() -> world.count(Saucer.class) == 0, MINUTE);

        assertThat(game.takeSounds())
                .filteredOn(sound -> sound.path().equals(Sounds.HUM))
                .extracting(Sound::kind)
                .startsWith(Sound.Kind.LOOP)
                .endsWith(Sound.Kind.STOP);
    }

    @Test
    void everyFormationCanBeClearedAndExtraLivesComeAtDoublingScores() {
        BotRun<InvadersGame> bot = new BotRun<>(new InvadersGame(), new InvadersBot(), 1);
        bot.playUntil(g -> g.battle().level().number() == 7, 10 * MINUTE);

        assertThat(bot.game().battle().level().number()).isEqualTo(7);
        assertThat(bot.tester().score()).isBetween(16_000L, 31_999L);
        assertThat(bot.tester().takeSounds())
                .filteredOn(Sound.play(Jingles.EXTRA_LIFE)::equals)
                .hasSize(2);
        assertThat(bot.tester().problems()).isEmpty();
    }
}
