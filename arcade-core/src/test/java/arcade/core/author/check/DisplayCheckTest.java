package arcade.core.author.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DisplayCheckTest {
    @Test
    void aDisplayGetsTheFirstThreadOnMacOsWhoseOptionOtherSystemsRefuse() {
        assertThat(DisplayCheck.java("Mac OS X")).contains("-XstartOnFirstThread");
        assertThat(DisplayCheck.java("Linux")).doesNotContain("-XstartOnFirstThread");
    }
}
