import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Plays games on a pasted TicTacToe class. The protocol is described in session.rs. */
final class JudgeDriver {
  private static final int ACK = 6;
  private static final int MAX_FRAMES = 8;
  private static final PrintStream LOUD = new PrintStream(System.err, true, StandardCharsets.UTF_8);
  private static final PrintStream MUTED = new Muted();

  private JudgeDriver() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    try (OutputStream answers = new FileOutputStream("/dev/fd/3");
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/4"))) {
      try {
        Class<?> solution = Class.forName("TicTacToe", false, JudgeDriver.class.getClassLoader());
        Constructor<?> constructor = solution.getDeclaredConstructor(int.class);
        Method move = findMove(solution);
        constructor.setAccessible(true);
        move.setAccessible(true);
        serve(constructor, move, new StreamTokenizer(requests), answers);
      } catch (ClassNotFoundException | NoSuchMethodException missing) {
        write(answers, "looked for a top-level class TicTacToe(int) with move(int, int, int)");
      } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
        report(thrown.getCause());
      }
    }
    System.exit(1);
  }

  private static Method findMove(Class<?> type) throws NoSuchMethodException {
    try {
      return type.getDeclaredMethod("move", int.class, int.class, int.class);
    } catch (NoSuchMethodException missing) {
      if (type.getSuperclass() == null) {
        throw missing;
      }
      return findMove(type.getSuperclass());
    }
  }

  private static void serve(
      Constructor<?> constructor, Method move, StreamTokenizer requests, OutputStream answers)
      throws IOException, ReflectiveOperationException {
    Object game = null;
    while (true) {
      LOUD.flush();
      answers.write(ACK);
      int action = next(requests);
      PrintStream prints = next(requests) == 0 ? MUTED : LOUD;
      System.setOut(prints);
      System.setErr(prints);
      if (action != 0) {
        game = action > 0 ? constructor.newInstance(action) : null;
      }
      for (int count = next(requests); count > 0; count--) {
        write(answers, show(move.invoke(game, next(requests), next(requests), next(requests))));
      }
    }
  }

  private static int next(StreamTokenizer requests) throws IOException {
    if (requests.nextToken() == StreamTokenizer.TT_EOF) {
      System.exit(0);
    }
    return (int) requests.nval;
  }

  private static String show(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    return "\"" + value.toString().replaceAll("\\p{Cntrl}", " ") + "\"";
  }

  private static void write(OutputStream answers, String line) throws IOException {
    answers.write(line.concat("\n").getBytes(StandardCharsets.UTF_8));
  }

  /** Prints a stack trace with the solution's frames alone. */
  private static void report(Throwable error) {
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      String name = frame.getClassName();
      boolean isOurs = name.contains("reflect.") || name.startsWith("JudgeDriver");
      if (frame.getModuleName() == null && !isOurs && frames.size() < MAX_FRAMES) {
        frames.add(frame);
      }
    }
    error.setStackTrace(frames.toArray(new StackTraceElement[0]));
    error.printStackTrace(LOUD);
  }

  /** Drops the common calls before they lock or encode anything. */
  private static final class Muted extends PrintStream {
    Muted() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void print(int number) {}

    @Override
    public void print(char letter) {}

    @Override
    public void println(String text) {}

    @Override
    public void println(Object value) {}

    @Override
    public PrintStream format(String format, Object... values) {
      return this;
    }
  }
}
