package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MatchTest {
    private final Match match = new Match(3, 2, 4);

    @Test
    void theFirstSideWithEnoughRoundsWins() {
        match.win(2);
        match.win(1);
        assertThat(match.isOver()).isFalse();
        assertThat(match.tally("★", 1)).isEqualTo("★ ·");

        match.win(1);
        assertThat(match.isOver()).isTrue();
        assertThat(match.leader()).hasValue(1);
    }

    @Test
    void drawnRoundsEndAMatchWithNoLeader() {
        match.win(0);
        match.win(2);
        match.draw();
        assertThat(match.isOver()).isFalse();

        match.draw();
        assertThat(match.isOver()).isTrue();
        assertThat(match.leader()).isEmpty();
    }

    @Test
    void aTieBelowTheGreatestCountDoesNotMatter() {
        assertThat(Match.leaderOf(new int[] {3, 3, 5, 1})).hasValue(2);
    }
}
