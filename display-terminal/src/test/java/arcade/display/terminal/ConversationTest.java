package arcade.display.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The test is the terminal, at the far end of a real pseudo-terminal, and answers when it pleases. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs the script command of util-linux")
class ConversationTest {
    private static final String RECEIPT_QUERY = "\033[5n";
    private static final String RECEIPT = "\033[0n";

    @TempDir
    Path folder;

    private Process pty;
    private final StringBuilder heard = new StringBuilder();

    @AfterEach
    void quit() throws Exception {
        if (pty != null && pty.isAlive()) {
            say("\003");
            pty.waitFor();
        }
    }

    @Test
    void aSilentTerminalGetsItsPictureOnceAndItsLateAnswersAreNoKeys() throws Exception {
        start(Map.of());
        hear("COUNT");
        settle();
        int still = heard.length();
        settle();
        assertThat(heard).hasSize(still);

        say(RECEIPT + "\033[?2026;2$y\033P1$r0;48:2::1:2:3m\033\\\033_Gi=31;ENOTSUPPORTED\033\\\033[?62;22cq");
        assertThat(Cabinet.awaitLog(folder, "text").lines().skip(1).filter(line -> !line.equals("tick")))
                .containsExactly("PRESS key Q", "text \"q\"");
        assertThat(hear("\033[?2026l")).containsSubsequence("\033[?2026h", "38;2;245;56;79", "READY");
    }

    @Test
    void keyReleasesAreTurnedOnWhereOfferedAndOffAgain() throws Exception {
        start(Map.of());
        hear("\033[c");
        say("\033[?0u\033[?62c");
        hear("\033[>31u\033[?u");
        say("\033[?31u\033[1;1:3D\033[99;5u");
        Cabinet.awaitLog(folder, "RELEASE key LEFT of a full keyboard");
        assertThat(hear("\033[?1049l")).containsSubsequence("\033[?1049h", "\033[>31u", "\033[<u", "\033[?1049l");
        assertThat(pty.waitFor()).isZero();
    }

    @Test
    void aTerminalWithOnlyPartOfTheKeyboardProtocolIsNotTrustedToReportReleases() throws Exception {
        start(Map.of());
        hear("\033[c");
        say("\033[?0u\033[?62c");
        hear("\033[>31u");
        say("\033[?1u\033[Bq");
        assertThat(Cabinet.awaitLog(folder, "text").lines()).contains("PRESS key DOWN");
    }

    @Test
    void aTerminalThatFallsBehindGetsTheNewestFrameInsteadOfAQueue() throws Exception {
        start(Map.of());
        hear("\033[c");
        say(RECEIPT + "\033[?62c\033OS");
        hear("COUNT");
        settle();
        int sent = receiptsAsked();
        settle();
        assertThat(receiptsAsked()).isEqualTo(sent);

        say(RECEIPT.repeat(sent - 1));
        Tools.await(this::receiptsAsked, asked -> asked > sent);
    }

    @Test
    void soundReachesTheDevice() throws Exception {
        assumeTrue(hasAlsa(), "ALSA's library is not installed");
        Path played = Files.createFile(folder.resolve("played"));
        Path settings = Files.writeString(
                folder.resolve("alsa.conf"),
                "pcm.default { type file; slave.pcm { type null } file \"" + played + "\"; format raw }");
        start(Map.of("SOUND", "on", "ALSA_CONFIG_PATH", settings.toString()));
        Tools.await(() -> Files.size(played), size -> size > 8);
        assertThat(Files.readAllBytes(played)).startsWith(2, 1, 4, 3, 2, 1, 4, 3);
    }

    @Test
    void withoutAnAudioDeviceNothingIsSaid() throws Exception {
        Path settings = Files.createFile(folder.resolve("alsa.conf"));
        start(Map.of("SOUND", "on", "ALSA_CONFIG_PATH", settings.toString()));
        hear("COUNT");
        for (int i = 0; i < 3; i++) {
            settle();
        }
        say("\003");
        assertThat(hear("\033[?1049l")).doesNotContain("ALSA", "Exception");
        assertThat(pty.waitFor()).isZero();
    }

    private static boolean hasAlsa() throws IOException {
        // This loads the library, if it is there.
        AudioSystem.getMixerInfo();
        return Files.readString(Path.of("/proc/self/maps")).contains("libasound");
    }

    private void start(Map<String, String> variables) throws IOException {
        Tools.require("script");
        ProcessBuilder builder = new ProcessBuilder("script", "-qefc", Cabinet.command(folder), "/dev/null");
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("TERM", "xterm-256color");
        builder.environment().putAll(variables);
        pty = builder.start();
    }

    private void say(String bytes) throws IOException {
        pty.getOutputStream().write(bytes.getBytes(ISO_8859_1));
        pty.getOutputStream().flush();
    }

    private String listen() throws IOException {
        InputStream output = pty.getInputStream();
        return heard.append(new String(output.readNBytes(output.available()), ISO_8859_1))
                .toString();
    }

    private String hear(String text) throws Exception {
        return Tools.await(this::listen, all -> all.contains(text));
    }

    private int receiptsAsked() throws IOException {
        String all = listen();
        return (all.length() - all.replace(RECEIPT_QUERY, "").length()) / RECEIPT_QUERY.length();
    }

    /** Waits until the cabinet has presented at least twenty more frames. */
    private void settle() throws Exception {
        long before = ticks();
        Tools.await(this::ticks, now -> now >= before + 2);
        listen();
    }

    private long ticks() throws IOException {
        return Files.readAllLines(folder.resolve("log")).stream()
                .filter("tick"::equals)
                .count();
    }
}
