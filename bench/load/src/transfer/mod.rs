//! `handoff-load transfer`: downloads from or uploads to the lab's `/api/{size}` as a page does,
//! but at a native client's cost.

mod connect;
mod http1;
mod http2;
mod http3;
mod options;
mod socket;
mod tally;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Instant;

use http::{Method, Request};
use tokio::runtime::{Builder, LocalOptions};
use tokio::task::JoinSet;

use crate::endpoint::Endpoint;
use crate::run::cpu_time;
use connect::Client;
pub use options::Options;
use tally::{Reception, Tally};

pub fn run(options: Options) -> io::Result<()> {
    handoff_engine::keep_freed_memory();
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    let late = format!("the transfer did not end within {:?}", options.timeout);
    let result =
        runtime.block_on(async { tokio::time::timeout(options.timeout, transfer(&options)).await });
    println!("{}", result.map_err(|_| io::Error::other(late))??);
    Ok(())
}

async fn transfer(options: &Options) -> io::Result<serde_json::Value> {
    let endpoint = Endpoint::new(&options.url)?;
    let size = options.url.path().rsplit('/').next().and_then(|size| size.parse::<u64>().ok());
    let size = size.filter(|_| !endpoint.is_websocket).ok_or_else(|| {
        io::Error::other(
            "the URL must be http or https, and its path must end with a size in bytes",
        )
    })?;
    let mut request = Request::new(());
    *request.uri_mut() = options.url.clone();
    let upload = options.upload.then_some(size);
    if let Some(size) = upload {
        *request.method_mut() = Method::PUT;
        request.headers_mut().insert(http::header::CONTENT_LENGTH, size.into());
    }
    let requests = options.requests.unwrap_or(options.streams);
    let tally = Tally::new(options.upload, size, requests);

    if endpoint.is_secure {
        crate::trust::seed_randomness();
    }
    let (connecting, cpu_before) = (Instant::now(), cpu_time());
    let (clients, quic) = connect::connect(&endpoint, options).await?;
    let connect_ms = connecting.elapsed().as_secs_f64() * 1000.0;
    let tally = Rc::new(RefCell::new(tally.started()));
    let mut streams = JoinSet::new();
    for client in clients {
        streams.spawn_local(keep_asking(client, request.clone(), upload, tally.clone()));
    }
    while let Some(ended) = streams.join_next().await {
        ended??;
    }
    let mut result = tally.borrow().to_json()?;
    result["connectMs"] = connect_ms.into();
    result["cpuNs"] = ((cpu_time() - cpu_before).as_nanos() as u64).into();
    if let Some(quic) = quic {
        quic.close().await;
    }
    Ok(result)
}

async fn keep_asking(
    mut client: Client,
    request: Request<()>,
    upload: Option<u64>,
    tally: Rc<RefCell<Tally>>,
) -> io::Result<()> {
    while let Some(mut reception) = Reception::begin(&tally) {
        match &mut client {
            Client::Http1(client) => client.exchange(&request, upload, &mut reception).await,
            Client::Http2(client) => client.exchange(&request, upload, &mut reception).await,
            Client::Http3(client) => {
                http3::exchange(client, &request, upload, &mut reception).await
            }
        }?;
        reception.finish()?;
    }
    Ok(())
}
