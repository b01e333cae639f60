//! gRPC calls of one message each way, over a Unix socket, with the messages left as bytes.

use std::path::Path;

use bytes::{Buf, BufMut, Bytes};
use h2::RecvStream;
use h2::server::SendResponse;
use http::{HeaderMap, Request, Response};

use crate::platform::{self, Stream};

/// The engine's own limit. The schema of a large provider takes several megabytes.
const MAX_MESSAGE: usize = 256 << 20;
const WINDOW: u32 = 16 << 20;
const CONTENT_TYPE: &str = "application/grpc";

/// How a call failed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Status {
    pub code: u32,
    pub message: String,
}

impl Status {
    pub const UNIMPLEMENTED: u32 = 12;
    pub const INTERNAL: u32 = 13;
    pub const UNAVAILABLE: u32 = 14;

    pub fn new(code: u32, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { code, message }
    }

    fn read(headers: &HeaderMap) -> Result<(), Self> {
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        match text("grpc-status").and_then(|code| code.parse().ok()) {
            None | Some(0) => Ok(()),
            Some(code) => Err(Self::new(code, text("grpc-message").unwrap_or_default())),
        }
    }
}

impl From<h2::Error> for Status {
    fn from(error: h2::Error) -> Self {
        Self::new(Self::UNAVAILABLE, error)
    }
}

#[derive(Clone)]
pub struct Client(h2::client::SendRequest<Bytes>);

impl Client {
    pub async fn connect(socket: &Path) -> Result<Self, Status> {
        let stream = platform::connect(socket).await;
        let stream = stream.map_err(|error| Status::new(Status::UNAVAILABLE, error))?;
        let (sender, connection) = h2::client::Builder::new()
            .initial_window_size(WINDOW)
            .initial_connection_window_size(WINDOW)
            .handshake(stream)
            .await?;
        tokio::spawn(connection);
        Ok(Self(sender))
    }

    pub async fn call(&self, path: &str, message: Bytes) -> Result<Bytes, Status> {
        let mut body = self.open(path, message).await?;
        let reply = receive(&mut body).await?;
        Status::read(&body.trailers().await?.unwrap_or_default())?;
        reply.ok_or_else(|| Status::new(Status::INTERNAL, "the reply holds no message"))
    }

    /// Opens a stream, and throws away all that it sends.
    pub async fn drain(&self, path: &str) -> Result<(), Status> {
        let mut body = self.open(path, Bytes::new()).await?;
        while let Some(chunk) = body.data().await {
            body.flow_control().release_capacity(chunk?.len())?;
        }
        Ok(())
    }

    async fn open(&self, path: &str, message: Bytes) -> Result<RecvStream, Status> {
        let request = Request::post(format!("http://plugin{path}"))
            .header("content-type", CONTENT_TYPE)
            .header("te", "trailers")
            .body(())
            .map_err(|error| Status::new(Status::INTERNAL, error))?;
        let (response, mut stream) = self.0.clone().ready().await?.send_request(request, false)?;
        stream.send_data(frame(&message), true)?;
        let response = response.await?;
        Status::read(response.headers())?;
        Ok(response.into_body())
    }
}

/// Answers the calls of one connection, each in a task of its own, until the peer closes it.
/// `answer` takes the call's path and its message.
pub async fn serve<F, A>(stream: Stream, answer: F) -> Result<(), Status>
where
    F: Fn(String, Bytes) -> A + Clone + Send + 'static,
    A: Future<Output = Result<Bytes, Status>> + Send,
{
    let mut connection = h2::server::Builder::new()
        .initial_window_size(WINDOW)
        .initial_connection_window_size(WINDOW)
        .handshake::<_, Bytes>(stream)
        .await?;
    while let Some(call) = connection.accept().await {
        let (request, respond) = call?;
        let answer = answer.clone();
        tokio::spawn(async move {
            let path = request.uri().path().to_owned();
            let reply = match receive(&mut request.into_body()).await {
                Ok(message) => answer(path, message.unwrap_or_default()).await,
                Err(status) => Err(status),
            };
            send(respond, reply)
        });
    }
    Ok(())
}

fn send(mut respond: SendResponse<Bytes>, reply: Result<Bytes, Status>) -> Result<(), h2::Error> {
    let mut head = Response::new(());
    let content_type = http::HeaderValue::from_static(CONTENT_TYPE);
    head.headers_mut().insert("content-type", content_type);
    let mut stream = respond.send_response(head, false)?;
    let mut trailers = HeaderMap::new();
    match reply {
        Ok(message) => {
            stream.send_data(frame(&message), false)?;
            trailers.insert("grpc-status", 0.into());
        }
        Err(status) => {
            trailers.insert("grpc-status", status.code.into());
            if let Ok(message) = status.message.parse() {
                trailers.insert("grpc-message", message);
            }
        }
    }
    stream.send_trailers(trailers)
}

fn frame(message: &[u8]) -> Bytes {
    let mut framed = Vec::with_capacity(message.len() + 5);
    framed.put_u8(0);
    framed.put_u32(message.len() as u32);
    framed.put_slice(message);
    framed.into()
}

/// The one message of a body, if it has any.
async fn receive(body: &mut RecvStream) -> Result<Option<Bytes>, Status> {
    let mut received = Vec::new();
    while let Some(chunk) = body.data().await {
        let chunk = chunk?;
        body.flow_control().release_capacity(chunk.len())?;
        received.put_slice(&chunk);
        if received.len() > MAX_MESSAGE {
            return Err(Status::new(Status::INTERNAL, "a message is over 256 MiB"));
        }
    }
    let mut framed = Bytes::from(received);
    if framed.is_empty() {
        return Ok(None);
    }
    match (framed.try_get_u8(), framed.try_get_u32()) {
        (Ok(0), Ok(length)) if length as usize == framed.len() => Ok(Some(framed)),
        _ => Err(Status::new(Status::INTERNAL, "a message is badly framed")),
    }
}
