import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.Arrays;

/** Finds and calls the learner's method, whatever its class is called. `cli/local.ts` describes the files. */
class PuddlejumpLauncher {
  static final String BOARD = "board.txt";

  static void note(String line) {
    try (OutputStream notes = new FileOutputStream("notes.txt", true)) {
      notes.write(line.replace('\n', ' ').concat("\n").getBytes("UTF-8"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Any file that it reads holds the board. */
  static File openFile(Object... name) {
    String last = String.valueOf(name[name.length - 1]);
    if (!last.equals(BOARD) && !last.equals("/dev/stdin") && !(name[0] instanceof FileDescriptor)) {
      note("file\t".concat(last));
    }
    return new File(BOARD);
  }

  static Path openPath(Object... name) {
    return openFile(name).toPath();
  }

  static FileInputStream openFileInputStream(Object name) throws FileNotFoundException {
    return new FileInputStream(openFile(name));
  }

  static FileReader openFileReader(Object name, Object... charset) throws FileNotFoundException {
    return new FileReader(openFile(name));
  }

  static Object[] arguments() throws IOException {
    String[] numbers = new String(Files.readAllBytes(Paths.get(BOARD))).split("[^0-9]+");
    int[][] puddles = new int[numbers.length / 2 - 1][2];
    for (int at = 2; at < numbers.length; at++) puddles[at / 2 - 1][at % 2] = Integer.parseInt(numbers[at]);
    return new Object[] {Integer.valueOf(numbers[0]), Integer.valueOf(numbers[1]), puddles};
  }

  static Method find(String[] classes, String name, Class<?>... parameters) throws ClassNotFoundException {
    for (String className : classes) {
      for (Method method : Class.forName(className, false, PuddlejumpLauncher.class.getClassLoader()).getDeclaredMethods()) {
        if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters)) return method;
      }
    }
    return null;
  }

  static Object call(Method method, Object... arguments) throws ReflectiveOperationException {
    method.setAccessible(true);
    if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return method.invoke(constructor.newInstance(), arguments);
  }

  static void crash(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && "Program.java".equals(frame.getFileName())) line = frame.getLineNumber();
    }
    String kind =
        error instanceof StackOverflowError ? "recursion" : error instanceof OutOfMemoryError ? "memory" : "exception";
    note("crash\t" + kind + "\t" + line + "\t" + error);
  }

  /** For a thread of the program's own. A lambda would slow every start. */
  static class Handler implements Thread.UncaughtExceptionHandler {
    public void uncaughtException(Thread thread, Throwable error) {
      crash(error);
    }
  }

  /** Whether to call `solution` rather than `main`, then the classes to look in. */
  public static void main(String[] args) {
    boolean isCall = Boolean.parseBoolean(args[0]);
    String[] classes = Arrays.copyOfRange(args, 1, args.length);
    Thread.setDefaultUncaughtExceptionHandler(new Handler());
    try {
      Method method =
          isCall ? find(classes, "solution", int.class, int.class, int[][].class) : find(classes, "main", String[].class);
      if (method == null) note(isCall ? "crash\tnoEntry" : "crash\tnoEntry\t\tmain");
      else if (isCall) note("returned\t".concat(String.valueOf(call(method, arguments()))));
      else call(method, (Object) new String[0]);
    } catch (Throwable error) {
      crash(error);
    }
  }
}
