package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.core.base.Background;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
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
        require(run(new ProcessBuilder("sh", "-c", "command -v " + program)).status() == 0, program);
    }

    static void require(boolean present, String what) {
        assertThat(present || !"true".equals(System.getenv("CI")))
                .as("CI must have " + what)
                .isTrue();
        assumeTrue(present, "this needs " + what);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static Result run(ProcessBuilder builder) {
        try {
            return finish(builder.start());
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    /** Ends a process's input, and waits for its result. */
    static Result finish(Process process) {
        try {
            process.getOutputStream().close();
            CompletableFuture<byte[]> out = new Background().call("out", process.getInputStream()::readAllBytes);
            CompletableFuture<byte[]> err = new Background().call("err", process.getErrorStream()::readAllBytes);
            if (!process.waitFor(3, TimeUnit.MINUTES)) {
                String command = process.info().toString();
                process.destroyForcibly();
                throw new AssertionError(command + " did not end");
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
