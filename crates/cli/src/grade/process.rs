//! Passes lines between a program and the judge, and keeps the time.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wayfront_judge::Conversation;

/// In bytes. A longer line is taken as several.
const LONGEST_LINE: u64 = 8_000_000;
/// A program that has closed its output has this long to say why.
const LAST_WORDS: Duration = Duration::from_millis(200);

enum Heard {
    Output(String),
    /// From standard error, so never a message.
    Aside(String),
    Closed,
}

fn listen(stream: impl Read + Send + 'static, heard: SyncSender<Heard>, wrap: fn(String) -> Heard) {
    thread::spawn(move || {
        let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
        while stream
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .is_ok_and(|read| read > 0)
        {
            let text = String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
            if heard.send(wrap(text)).is_err() {
                return;
            }
            line.clear();
        }
        if matches!(wrap(String::new()), Heard::Output(_)) {
            _ = heard.send(Heard::Closed);
        }
    });
}

/// Goes on until the job is done, the program ends or its time is up. Returns whether it ended by itself.
fn attend(child: &mut Child, conversation: &mut Conversation) -> Option<bool> {
    let ((sender, heard), (answers, unsent)) = (mpsc::sync_channel(64), mpsc::channel::<String>());
    listen(child.stdout.take()?, sender.clone(), Heard::Output);
    listen(child.stderr.take()?, sender, Heard::Aside);
    // A program that does not read would otherwise block us, and so the clock.
    let mut input = child.stdin.take()?;
    thread::spawn(move || unsent.iter().try_for_each(|answer| input.write_all(answer.as_bytes())));
    let (mut turn, mut deadline, mut has_ended) = (None, Instant::now(), false);
    while !conversation.is_done() {
        if turn.replace(conversation.turn()) != Some(conversation.turn()) && !has_ended {
            deadline = Instant::now() + Duration::from_secs_f64(conversation.seconds());
        }
        let Some(left) = deadline.checked_duration_since(Instant::now()) else { break };
        match heard.recv_timeout(left) {
            Ok(Heard::Output(line)) => {
                _ = conversation.hear(&line).map(|answer| answers.send(answer + "\n"))
            }
            Ok(Heard::Aside(line)) => _ = conversation.hear(line.trim_start_matches(['@', ' '])),
            Ok(Heard::Closed) => (has_ended, deadline) = (true, Instant::now() + LAST_WORDS),
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
        }
    }
    Some(has_ended)
}

/// Starts the program as often as it takes.
pub fn converse(command: &[OsString], conversation: &mut Conversation) -> Result<()> {
    let (program, arguments) = command.split_first().context("there is no command")?;
    while !conversation.is_done() {
        let mut child = Command::new(program)
            .args(arguments)
            // The order of a Python set then stays the same, and so does a grade.
            .env("PYTHONHASHSEED", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("{} could not be started", program.display()))?;
        let has_ended = attend(&mut child, conversation).unwrap_or(true);
        _ = child.kill();
        let cause = format!("the program ended before it gave an answer ({})", child.wait()?);
        conversation.cut_off(has_ended.then_some(&cause));
    }
    Ok(())
}
