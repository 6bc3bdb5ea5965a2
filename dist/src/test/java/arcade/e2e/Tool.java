package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.core.base.Background;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs other programs. */
final class Tool {
    record Result(int status, String out, String err) {
        JsonNode json() {
            assertThat(status).as(err).isZero();
            try {
                return new ObjectMapper().readTree(out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Tool() {}

    /** Skips the test where a program is not installed, but fails it in CI. */
    static void require(String program) {
        boolean installed =
                run(new ProcessBuilder("sh", "-c", "command -v " + program)).status() == 0;
        assertThat(installed || !"true".equals(System.getenv("CI")))
                .as("CI must install " + program)
                .isTrue();
        assumeTrue(installed, program + " is not installed");
    }

    static Result run(ProcessBuilder builder) {
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            CompletableFuture<byte[]> out = new Background().call("out", process.getInputStream()::readAllBytes);
            CompletableFuture<byte[]> err = new Background().call("err", process.getErrorStream()::readAllBytes);
            if (!process.waitFor(3, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError(builder.command() + " did not end");
            }
            return new Result(process.exitValue(), new String(out.join(), UTF_8), new String(err.join(), UTF_8));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static void signal(String name, long process) {
        output(new ProcessBuilder("sh", "-c", "kill -s " + name + " -- " + process));
    }

    /** Returns the output of a program that must succeed. */
    static String output(ProcessBuilder builder) {
        Result result = run(builder);
        assertThat(result.status()).as(builder.command() + ": " + result.err()).isZero();
        return result.out();
    }
}
